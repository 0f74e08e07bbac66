parlor_sources(parlor_model listing.cpp spreadsheet.cpp)
