from kikidasu.cli import main

main(prog_name="kikidasu")
