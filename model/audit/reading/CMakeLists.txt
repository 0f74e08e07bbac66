parlor_sources(parlor_model
    bitwarden_json.cpp csv_export.cpp csv_header.cpp csv_rows.cpp export.cpp export_file.cpp
    misread_rows.cpp other_formats.cpp recycle_bin.cpp spreadsheet_values.cpp)
