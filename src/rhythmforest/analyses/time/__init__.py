"""Do the texts change with their date, or with another number?"""
