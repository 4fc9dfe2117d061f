# Praat's SPINET pitch: the time of the first frame, then one value a line.
form SPINET track
    sentence path
endform
Read from file: path$
To Pitch (SPINET): 0.005, 0.04, 70, 5000, 250, 500, 15
writeInfoLine: do ("Get time from frame number...", 1)
for frame to do ("Get number of frames")
    appendInfoLine: do ("Get value in frame...", frame, "Hertz")
endfor
