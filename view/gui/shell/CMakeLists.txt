parlor_sources(parlor
    art.cpp help_dialogs.cpp home_frame.cpp menu_bar.cpp messages.cpp open_windows.cpp
    placement_keeper.cpp shell_keys.cpp tool_frame.cpp)
