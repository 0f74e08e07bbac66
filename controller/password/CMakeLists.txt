parlor_sources(parlor_controller generator_form.cpp password_controller.cpp password_text.cpp
               policy_editor.cpp policy_form.cpp result_wording.cpp site_picker.cpp)
