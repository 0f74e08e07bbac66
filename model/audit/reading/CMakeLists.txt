parlor_sources(parlor_model
    bitwarden_json.cpp csv_export.cpp csv_header.cpp csv_rows.cpp export.cpp refusal.cpp)
