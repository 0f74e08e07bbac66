parlor_sources(parlor
    choice_dialog.cpp command_controls.cpp dialog.cpp help_dialogs.cpp home_frame.cpp language.cpp
    menu_bar.cpp placement_keeper.cpp shell.cpp text_dialog.cpp tool_frame.cpp
    window_prompts.cpp)
