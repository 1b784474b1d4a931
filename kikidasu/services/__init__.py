"""Joins the rules to the database, the engine and the workbooks. Pages, commands and jobs all call these."""
