passed: passed
ticks: "Rules that you vouch for yourself (cachedrill progress tick <rule>)"
savedIn: "Saved in {file}"
resume: You stopped at “{step}” in {experiment}. Enter goes on from there.
tickHint: Tick a box with :tick <rule> once your own project keeps that rule.
damaged: "Nothing is being saved: {file} is damaged. It was left untouched; move it away to start afresh."
newer: "Nothing is being saved: {file} is from a newer cachedrill. It was left untouched; upgrade to use it."
unwritable: "Nothing is being saved: {file} cannot be written ({detail}). Set CACHEDRILL_HOME to another folder."
needsYes: Nobody can be asked here. Add --yes to go ahead.
declined: Nothing was changed.
askReset: "Erase all progress? Records: {count}. [y/N]"
askOverwrite: "Replace {file}? [y/N]"
exported: "Records written to {file}: {count}."
imported: "Merged. New or newer records: {count}."
erased: "Records erased: {count}."
tooLarge: "{file} is over {megabytes} MB, which no export is. Check the path."
notJson: "{file} is not JSON in UTF-8 ({detail}). Write it again with: cachedrill progress export <file>"
notExport: "{file} is not an export of cachedrill progress. Check the path."
newerExport: "{file} is from a newer cachedrill. Upgrade to import it."
badExport: "{file} has a mistake at {place}, so nothing was imported. Export it again."
