parlor_sources(parlor
    art.cpp controls.cpp help_dialogs.cpp home_frame.cpp menu_bar.cpp
    messages.cpp open_windows.cpp placement_keeper.cpp shell_keys.cpp system_clipboard.cpp table.cpp
    tool_frame.cpp)
if(WIN32)
    parlor_sources(parlor platform_windows.cpp sound_player_windows.cpp)
else()
    parlor_sources(parlor platform_gtk.cpp sound_player_gtk.cpp)
endif()
