# Praat's measures of each file in a list, with the settings of its usual clinical analysis.
# Prints five lines a file: summaries, then harmonicity, F1, F2 and F3, each led by the time of its first frame.
form Frames
    sentence list
endform
paths = Read Strings from raw text file: list$
count = Get number of strings
for i to count
    selectObject: paths
    path$ = Get string: i
    sound = Read from file: path$
    pitch = To Pitch (ac): 0.01, 60, 15, "no", 0.03, 0.45, 0.01, 0.35, 0.14, 600
    median = Get quantile: 0, 0, 0.5, "Hertz"
    selectObject: sound, pitch
    pulses = To PointProcess (cc)
    jitter = Get jitter (local): 0, 0, 0.0001, 0.02, 1.3
    selectObject: sound, pulses
    shimmer = Get shimmer (local): 0, 0, 0.0001, 0.02, 1.3, 1.6
    appendInfoLine: median, " ", jitter, " ", shimmer

    selectObject: sound
    harmonicity = To Harmonicity (cc): 0.01, 75, 0.1, 1
    To Matrix
    @printRow
    selectObject: sound
    formants = To Formant (burg): 0.01, 5, 5500, 0.025, 50
    for formant to 3
        selectObject: formants
        To Matrix: formant
        @printRow
    endfor
    removeObject: sound, pitch, pulses, harmonicity, formants
endfor

procedure printRow
    .start = Get x of column: 1
    .values# = Get all values in row: 1
    appendInfoLine: .start, " ", .values#
    Remove
endproc
