parlor_sources(parlor clipboard.cpp keys.cpp native_box.cpp platform.cpp sound_player.cpp
               speech.cpp)
