parlor_add_folders()
