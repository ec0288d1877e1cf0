pad-would-move-round-end = That would change when the round ended. Undo the later entries first.
pad-would-end-match = That would end the match before its last entries. Undo the later entries first.
pad-nothing-to-redo = There is nothing to redo.
pad-undone = Undone. The menu has Redo.
pad-redo = Redo

pad-correcting-guess = Correcting guess { $number }, which was { $row }
pad-correcting-row = Correcting the hidden row.

pad-keep = Keep it
pad-clear-title = Start afresh?
pad-clear-text = Every entry on this pad will be cleared, for its followers too.
pad-clear = Clear the pad
pad-remove-game-title = Remove game { $number }?
pad-remove-guess-title = Remove guess { $number }?
pad-remove-guess-text = The guess and its answer will leave the board.
pad-remove = Remove

pad-changed-title = Changed in another tab
pad-changed-text = This pad was changed while you had the form open. Saving may replace that change.
pad-changed-keep = Don't save
pad-changed-save = Save mine instead
pad-game-reads = Game { $number } is saved as { $scores }.
pad-score = { $name } { $chips }

pad-forget-label = Remove from this list: { $title } { $names }
pad-forget-title = Remove this pad?
pad-forget-text = It leaves this list, and this device can no longer write on it. Its link will still show it.
