if(TARGET pencilmark-cli)
  pencilmark_python_test(dask test_driver LABELS slow ENVIRONMENT PENCILMARK=$<TARGET_FILE:pencilmark-cli>
                         PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)
endif()
