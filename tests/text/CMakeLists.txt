pencilmark_test(text SOURCES files_test.cpp forms_test.cpp stream_test.cpp transcript.cpp CORPUS)
