parlor_sources(parlor controls.cpp form_fields.cpp scaling_column.cpp)
