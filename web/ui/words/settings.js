/** The panel of settings, backups, and installing. */
export const SETTINGS_PHRASES = {
  settings: ['Settings', '设置'],
  inputSetting: ['Choose first', '输入顺序'],
  input_cell: ['The cell', '先选格子'],
  input_digit: ['The digit', '先选数字'],
  mistakesSetting: ['Mark mistakes', '标出错误'],
  mistakes_asked: ['On Check', '检查时'],
  mistakes_marked: ['At once', '立即'],
  timerSetting: ['Timer', '计时'],
  timer_shown: ['Shown', '显示'],
  timer_hidden: ['Hidden', '隐藏'],
  themeSetting: ['Theme', '主题'],
  theme_system: ['Auto', '自动'],
  theme_light: ['Light', '浅色'],
  theme_dark: ['Dark', '深色'],

  yourGames: ['Your games and history', '你的进度和记录'],
  storageKept: [
    'They are on this device alone, and the browser has agreed to keep them.',
    '它们只保存在本机，浏览器已同意长期保留。',
  ],
  storageAtRisk: [
    'They are on this device alone, and the browser may clear them: Safari does after seven days without a visit.',
    '它们只保存在本机，可能被浏览器清除：Safari 会在七天未访问后清除。',
  ],
  lastBackup: [' Last backup: {day}.', '上次备份：{day}。'],
  backupDue: ['This browser may clear your history.', '浏览器可能会清除你的记录。'],
  backUp: ['Back up', '备份'],
  restore: ['Restore', '恢复'],
  restored: [
    'Restored. Games: {games}, results: {results}, lessons: {lessons}, settings: {settings}. Nothing newer was replaced.',
    '已恢复 {games} 份进度、{results} 条记录、{lessons} 项课程进度和 {settings} 项设置。较新的内容均未被覆盖。',
  ],
  nothingToRestore: [
    'All that this backup holds is here already.',
    '这份备份里的内容本机都已经有了。',
  ],
  restoredForNow: [
    'The browser’s storage is full or blocked, so some of this lasts only until you close the page. Keep the file.',
    '浏览器的存储空间已满或被禁用，部分内容在关闭页面后会丢失。请保留备份文件。',
  ],
  notABackup: [
    '{name} is not a backup from this page. Nothing was changed.',
    '{name} 不是本页面的备份文件。没有做任何改动。',
  ],
  backupCut: [
    '{name} is cut short or garbled. Nothing was changed.',
    '{name} 不完整或已损坏。没有做任何改动。',
  ],
  backupChanged: [
    '{name} was altered after it was saved: its checksum is wrong. Nothing was changed.',
    '{name} 保存后被改动过，校验和不符。没有做任何改动。',
  ],
  backupNewer: [
    '{name} is from a newer version of this page. Restore it there. Nothing was changed.',
    '{name} 来自更新版本的页面，请在新版中恢复。没有做任何改动。',
  ],

  install: ['Install the app', '安装应用'],
  worksOffline: ['It opens with no network, too.', '没有网络也能打开。'],
  installFromMenu: [
    'It opens with no network, too. To install it, choose Add to Home Screen in the browser’s Share or main menu.',
    '没有网络也能打开。如需安装，请在浏览器的分享菜单或主菜单中选择“添加到主屏幕”。',
  ],
  update: ['A new version is ready: reload', '新版本已就绪，点击刷新'],
};
