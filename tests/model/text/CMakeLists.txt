parlor_test(text SOURCES text_decoder_test.cpp text_reader_test.cpp)
