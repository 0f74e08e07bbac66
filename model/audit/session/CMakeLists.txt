parlor_sources(parlor_model examination.cpp new_passwords.cpp saved_marks.cpp)
