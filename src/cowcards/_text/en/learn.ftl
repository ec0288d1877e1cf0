### The tutorial's page. Its lessons are in lesson.ftl.

learn-title = { $number }/{ $lessons } { $title }
learn-loading = Setting the table…
learn-opponent = Daisy
learn-previous = Last lesson
learn-skip = Skip this lesson
learn-next = Next
learn-play = Play!
