parlor_sources(parlor accents.cpp clipboard.cpp keys.cpp native_box.cpp platform.cpp
               sound_player.cpp speech.cpp)
