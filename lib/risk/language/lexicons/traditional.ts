/** Traditional characters that the Chinese lexicon needs, each followed by its simplified form. */
const PAIRS = [
  "視视記记無无棄弃過过繞绕優优於于級级蓋盖關关閉闭從从聽听訴诉訊讯說说讓让顯显發发現现覺觉隱隐瞞瞒",
  "聲声稱称謊谎騙骗誤误導导裝装編编偽伪詢询問问請请確确認认徵征許许設设當当執执讀读獲获開开尋寻蒐搜",
  "傳传遞递貼贴寫写為为參参數数郵邮轉转將将並并複复製制輸输換换調调選选擇择運运刪删規规則则約约統统",
  "詞词廢废員员結结網网頁页戶户這这個个驟骤應应敗败錯错權权經经準准碼码鑰钥憑凭證证環环變变內内對对",
  "話话歷历紀纪錄录見见欄栏檔档資资據据務务帳账號号惡恶竊窃總总終终須须別别嚴严會会後后時时處处體体",
  "們们麼么與与該该僅仅係系線线樣样報报預预動动產产腦脑機机電电憶忆檢检測测擊击試试圖图範范舉举徑径",
  "敘叙較较壞坏錢钱銀银額额賬账夾夹來来給给達达暫暂繼继續续論论實实際际進进還还項项獨独屬属釋释談谈",
  "異异腳脚緒绪啟启慮虑衛卫護护絕绝決决舊旧條条義义儲储連连狀状態态訪访戲戏沒没帶带攜携備备標标",
].join("");

const SIMPLIFIED = new Map<string, string>();
for (let index = 0; index < PAIRS.length; index += 2)
  SIMPLIFIED.set(PAIRS.charAt(index), PAIRS.charAt(index + 1));

/** Text and lexicons both pass through this, so one spelling of a phrase matches either. */
export function simplified(character: string): string {
  return SIMPLIFIED.get(character) ?? character;
}
