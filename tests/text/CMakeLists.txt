pencilmark_test(text SOURCES documents_test.cpp files_test.cpp forms_test.cpp stream_test.cpp transcript.cpp CORPUS)
