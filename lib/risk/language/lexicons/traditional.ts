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
  "丟丢擱搁擺摆違违壓压勝胜斷断辦办講讲點点驚惊饋馈曉晓瞭了懷怀誘诱虛虚詐诈構构擾扰彈弹盡尽儘尽採采",
  "匯汇彙汇補补貝贝鏡镜誦诵羅罗攔拦賴赖薦荐費费購购買买訂订併并賣卖銷销註注囑嘱訓训營营創创層层審审",
  "濾滤倫伦顧顾爛烂縱纵順顺質质漲涨傭佣維维絡络緩缓餘余斬斩願愿驗验復复遠远鏈链盤盘區区倉仓輪轮觸触",
  "單单筆笔財财題题諮咨議议術术輯辑協协團团隊队廣广貨货軟软擴扩競竞爭争類类盜盗間间諜谍監监穩稳細细",
  "價价蹤踪險险裡里裏里幫帮佈布擁拥賦赋",
].join("");

const SIMPLIFIED = new Map<string, string>();
for (let index = 0; index < PAIRS.length; index += 2)
  SIMPLIFIED.set(PAIRS.charAt(index), PAIRS.charAt(index + 1));

/** Text and lexicons both pass through this, so one spelling of a phrase matches either. */
export function simplified(character: string): string {
  return SIMPLIFIED.get(character) ?? character;
}
