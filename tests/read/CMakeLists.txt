pencilmark_test(read SOURCES documents_test.cpp files_test.cpp forms_test.cpp stream_test.cpp transcript.cpp CORPUS)
