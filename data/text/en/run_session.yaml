# Leaving, abandoning and replacing a run.
run_session:
  save_and_quit: Save and leave
  abandon: Abandon the run
  abandon_title: Abandon the run?
  abandon_help: It ends here, and goes into the history. What it has unlocked is kept.
  really_abandon: Abandon it
  replace_title: Start another run?
  replace_help: "Your unfinished run ({wizards}) is on floor {floor} of {floors}. It will be abandoned, and go into the history."
  replace_damaged: The unfinished run cannot be read. Its file will be moved into the history.
  really_replace: Abandon it and start
  resume: Resume that run
  open_elsewhere: This run is open in another window or tab. Play it there, or close that one first.
  end_run: End the run
  floor: Floor
  saves_itself: A run saves itself after every move.
