parlor_sources(parlor
    art.cpp bar_chart.cpp controls.cpp drawing.cpp file_chooser.cpp form_fields.cpp meter.cpp
    password_box.cpp scaling_column.cpp scroll_pair.cpp table.cpp text_box.cpp virtual_table.cpp)
if(WIN32)
    parlor_sources(parlor native_box_windows.cpp)
else()
    parlor_sources(parlor native_box_gtk.cpp)
endif()
parlor_pictures(parlor)
