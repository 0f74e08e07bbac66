parlor_sources(parlor art.cpp bar_chart.cpp drawing.cpp meter.cpp signs.cpp)
parlor_pictures(parlor)
