pencilmark_add_folder()
