parlor_sources(parlor input_filter.cpp system_clipboard.cpp)
if(WIN32)
    parlor_sources(parlor
        clipboard_windows.cpp keys_windows.cpp platform_windows.cpp sound_player_windows.cpp
        speech_windows.cpp)
else()
    parlor_sources(parlor
        accents_gtk.cpp clipboard_gtk.cpp keys_gtk.cpp platform_gtk.cpp sound_player_gtk.cpp
        speech_gtk.cpp)
endif()
