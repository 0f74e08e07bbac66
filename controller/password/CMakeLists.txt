parlor_sources(parlor_controller
    breach_controller.cpp commands.cpp controller.cpp help.cpp generator_controller.cpp
    policies_controller.cpp policy_form.cpp site_controller.cpp state.cpp verdict_state.cpp
    verdict_words.cpp words.cpp)
