parlor_sources(parlor_controller
    breach_controller.cpp character_words.cpp checklist_words.cpp commands.cpp controller.cpp
    generator_controller.cpp help.cpp policies_controller.cpp policy_form.cpp site_controller.cpp
    state.cpp verdict_state.cpp verdict_words.cpp words.cpp)
