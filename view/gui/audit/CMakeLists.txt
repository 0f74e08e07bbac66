parlor_sources(parlor filter_chart.cpp frame.cpp)
parlor_pictures(audit)
