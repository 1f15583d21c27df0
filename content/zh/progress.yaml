passed: 已通过
ticks: 需要你自己确认的规范（cachedrill progress tick <规范>）
savedIn: 保存在 {file}
resume: 上次学到 {experiment} 的“{step}”，按回车继续。
tickHint: 你的项目做到了某条规范，就用 :tick <规范> 给它打勾。
damaged: 进度不会保存：{file} 已损坏。文件未被改动，把它移走即可重新开始。
newer: 进度不会保存：{file} 来自更新版本的 cachedrill。文件未被改动，升级后即可使用。
unwritable: 进度不会保存：{file} 无法写入（{detail}）。请把 CACHEDRILL_HOME 指向别的目录。
needsYes: 这里无法向你确认。要继续请加 --yes。
declined: 没有做任何改动。
askReset: "要清除全部进度（{count} 条记录）吗？ [y/N]"
askOverwrite: "要覆盖 {file} 吗？ [y/N]"
exported: 已把 {count} 条记录写入 {file}。
imported: 合并完成，新增或更新了 {count} 条记录。
erased: 已清除 {count} 条记录。
tooLarge: "{file} 超过 {megabytes} MB，不可能是导出的进度。请检查路径。"
notJson: "{file} 不是 UTF-8 编码的 JSON（{detail}）。请重新导出：cachedrill progress export <文件>"
notExport: "{file} 不是 cachedrill 导出的进度。请检查路径。"
newerExport: "{file} 来自更新版本的 cachedrill，请升级后再导入。"
badExport: "{file} 的 {place} 处有误，未导入任何内容。请重新导出。"
