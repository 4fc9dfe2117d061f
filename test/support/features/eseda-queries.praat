# Praat's values for the ESEDA features that depend on the sound, as lines of "name value".
# praat --run eseda-queries.praat FILE
form ESEDA queries
    sentence path
endform
sound = Read from file: path$

@put: "energy.total", do ("Get energy...", 0, 0)
@put: "energy.power", do ("Get power...", 0, 0)
@put: "energy.total_in_air", do ("Get energy in air")
@put: "energy.power_in_air", do ("Get power in air")
@put: "energy.intensity", do ("Get intensity (dB)")

To Intensity: 75, 0, "yes"
lowest = Get minimum: 0, 0, "parabolic"
highest = Get maximum: 0, 0, "parabolic"
@put: "intensity.mean", do ("Get mean...", 0, 0, "energy")
@put: "intensity.min", lowest
@put: "intensity.max", highest
@put: "intensity.range", highest - lowest
@put: "intensity.sd", do ("Get standard deviation...", 0, 0)

selectObject: sound
To Harmonicity (gne): 500, 4500, 1000, 80
@put: "gne.sum", do ("Get sum")

selectObject: sound
To Harmonicity (cc): 0.01, 75, 0.1, 1
@harmonicity: "harmonicity_cc"
To Harmonicity (ac): 0.01, 75, 0.1, 4.5
@harmonicity: "harmonicity_ac"

To Ltas: 100
@spectrum: "ltas"
To Ltas (pitch-corrected): 75, 600, 5000, 100, 0.0001, 0.02, 1.3
@spectrum: "ltas_corrected"

To Formant (burg): 0.01, 5, 5500, 0.025, 50
@put: "formant.min", do ("Get minimum...", 1, 0, 0, "hertz", "none")
@put: "formant.max", do ("Get maximum...", 1, 0, 0, "hertz", "none")
@put: "formant.median", do ("Get quantile...", 1, 0, 0, "hertz", 0.5)
@put: "formant.mean", do ("Get mean...", 1, 0, 0, "hertz")
@put: "formant.sd", do ("Get standard deviation...", 1, 0, 0, "hertz")

selectObject: sound
pitch = To Pitch (ac): 0.01, 75, 15, "no", 0.03, 0.45, 0.01, 0.35, 0.14, 600
@pitch: "pitch_ac"

selectObject: sound, pitch
To PointProcess (cc)
@put: "pulses.count", do ("Get number of points")
@put: "pulses.low_index", do ("Get low index...", 0.5)
@put: "pulses.high_index", do ("Get high index...", 0.5)
@put: "pulses.nearest_index", do ("Get nearest index...", 0.5)
@put: "pulses.period_count", do ("Get number of periods...", 0, 0, 0.0001, 0.02, 1.3)
@put: "pulses.period_mean", do ("Get mean period...", 0, 0, 0.0001, 0.02, 1.3)
@put: "pulses.period_sd", do ("Get stdev period...", 0, 0, 0.0001, 0.02, 1.3)
@put: "jitter.local", do ("Get jitter (local)...", 0, 0, 0.0001, 0.02, 1.3)
@put: "jitter.local_absolute", do ("Get jitter (local, absolute)...", 0, 0, 0.0001, 0.02, 1.3)
@put: "jitter.rap", do ("Get jitter (rap)...", 0, 0, 0.0001, 0.02, 1.3)
@put: "jitter.ppq5", do ("Get jitter (ppq5)...", 0, 0, 0.0001, 0.02, 1.3)
@put: "jitter.ddp", do ("Get jitter (ddp)...", 0, 0, 0.0001, 0.02, 1.3)

selectObject: sound
To Pitch (cc): 0.01, 75, 15, "no", 0.03, 0.45, 0.01, 0.35, 0.14, 600
@put: "f0.mean", do ("Get mean...", 0, 0, "semitones re 100 Hz")
@put: "f0.min", do ("Get minimum...", 0, 0, "semitones re 100 Hz", "none")
@put: "f0.max", do ("Get maximum...", 0, 0, "semitones re 100 Hz", "none")
@put: "f0.sd", do ("Get standard deviation...", 0, 0, "semitones")
@pitch: "pitch_cc"

selectObject: sound
To Pitch (shs): 0.01, 50, 15, 1250, 15, 0.84, 600, 48
@pitch: "pitch_shs"

selectObject: sound
spinet = To Pitch (SPINET): 0.005, 0.04, 70, 5000, 250, 500, 15
@pitch: "pitch_spinet"
frames = Get number of frames
points = Create Table with column names: "points", 0, "time hz"
for frame to frames
    selectObject: spinet
    time = Get time from frame number: frame
    hz = Get value in frame: frame, "Hertz"
    if hz <> undefined
        selectObject: points
        Append row
        row = Get number of rows
        Set numeric value: row, "time", time
        Set numeric value: row, "hz", hz
    endif
endfor
selectObject: points
To linear regression
fit$ = Info
@put: "pitch_spinet.trend", extractNumber (fit$, "Coefficient of factor time:")

procedure put: .name$, .value
    appendInfoLine: .name$, " ", .value
endproc

procedure pitch: .name$
    @put: .name$ + ".min", do ("Get minimum...", 0, 0, "Hertz", "none")
    @put: .name$ + ".max", do ("Get maximum...", 0, 0, "Hertz", "none")
    @put: .name$ + ".median", do ("Get quantile...", 0, 0, 0.5, "Hertz")
    @put: .name$ + ".mean", do ("Get mean...", 0, 0, "Hertz")
    @put: .name$ + ".sd", do ("Get standard deviation...", 0, 0, "Hertz")
    @put: .name$ + ".slope", do ("Get mean absolute slope...", "Hertz")
    @put: .name$ + ".slope_without_jumps", do ("Get slope without octave jumps")
endproc

procedure harmonicity: .name$
    @put: .name$ + ".max", do ("Get maximum...", 0, 0, "none")
    @put: .name$ + ".mean", do ("Get mean...", 0, 0)
    @put: .name$ + ".sd", do ("Get standard deviation...", 0, 0)
    # Silent frames hold -200, which is a mark and not a minimum.
    Formula: "if self = -200 then 1000 else self fi"
    @put: .name$ + ".min", do ("Get minimum...", 0, 0, "none")
    selectObject: sound
endproc

procedure spectrum: .name$
    @put: .name$ + ".at_1500_hz", do ("Get value at frequency...", 1500, "linear")
    @put: .name$ + ".in_bin_10", do ("Get value in bin...", 10)
    @put: .name$ + ".min", do ("Get minimum...", 0, 0, "none")
    @put: .name$ + ".min_hz", do ("Get frequency of minimum...", 0, 0, "none")
    @put: .name$ + ".max_hz", do ("Get frequency of maximum...", 0, 0, "none")
    @put: .name$ + ".max", do ("Get maximum...", 0, 0, "none")
    @put: .name$ + ".mean", do ("Get mean...", 0, 0, "energy")
    @put: .name$ + ".slope", do ("Get slope...", 0, 1000, 1000, 4000, "energy")
    @put: .name$ + ".peak_height", do ("Get local peak height...", 1700, 4200, 2400, 3200, "energy")
    @put: .name$ + ".peak_height_db", do ("Get local peak height...", 1700, 4200, 2400, 3200, "dB")
    @put: .name$ + ".sd", do ("Get standard deviation...", 0, 0, "dB")
    selectObject: sound
endproc
