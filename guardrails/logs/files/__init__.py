"""Finding log files and cutting them into lines, values and rows, whatever those mean."""
