parlor_sources(parlor frame.cpp print_dialog.cpp printing.cpp word_split_view.cpp)
parlor_pictures(pig_latin)
