parlor_sources(parlor_model column_names.cpp csv_export.cpp csv_header.cpp csv_rows.cpp keeper.cpp
               misread_rows.cpp recycle_bin.cpp spreadsheet_values.cpp)
