extends: first-contact
