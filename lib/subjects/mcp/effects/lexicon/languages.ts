// Verbs of languages other than English, as alternatives of regular expressions.

/** Latin and Cyrillic. `\p{L}` in every alternative would take longer to compile than a check takes to run. */
const LETTER = "[a-zß-öø-ɏа-ӿ]";

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

const JAPANESE_WRITES =
  anyOf(`作成 削除 更新 追加 変更 編集 送信 投稿 登録 保存 設定 書き込 移動 実行 起動 停止 開始 終了
  アップロード キャンセル 予約 購入 注文 消去 解除 承認 返信 挿入 置換 デプロイ インストール クリック 入力`);

const KOREAN_WRITES =
  anyOf(`생성 삭제 수정 추가 변경 편집 전송 발송 등록 저장 설정 작성 이동 실행 시작 중지 종료 업로드 업데이트
  취소 예약 구매 주문 매수 매도 제거 승인 배포 설치 클릭 입력 게시 보내 보냅 만들 만듭 결제 초기화`);

const CHINESE_WRITES =
  anyOf(`[创創]建 新建 新增 添加 增加 [删刪]除 移除 清除 清空 更新 修改 更改 [编編][辑輯] [写寫]入 保存 [储儲]存
  [设設][置定] [发發傳][送布佈] 推送 上[传傳] 提交 [执執]行 [运運]行 [启啟][动動用] 停止 [关關][闭閉] 重[启啟试] 取消 撤[销回] 部署 安[装裝]
  卸[载載] 移[动動] 重命名 [复複][制製] 合[并併] 登[记記] 注册 下[单單] 支付 [购購][买買] [转轉][账帳] 回[复覆] [点點][击擊赞] [导導]入
  禁用 [绑綁]定 解绑 插入 替[换換] 邀[请請] [预預][订约] 拒[绝絕] 操作 管理 控制 切[换換] 打[开開] [发發]表`);

const EUROPEAN_READS =
  anyOf(`obt[ie]${LETTER}* obtém list(?:ar?|e[rtz]?) busca${LETTER}* consult[ae]${LETTER}* muestra mostra${LETTER}*
  devuelve retorna${LETTER}* recupera${LETTER}* lee leer lê ler pesquisa${LETTER}* calcul[ae]r? calcola verificar? analiza${LETTER}*
  analisa${LETTER}* exibe récup[èé]r${LETTER}* recherche[rz]? cherche[rz]? affiche[rz]? renvoie retourne lire lit vérifie[rz]?
  ruft abrufen liest lesen sucht suchen? durchsucht zeigt anzeigen auflisten liefert gibt prüft prüfen berechne[nt] holt
  ottieni ottiene elenca cerca restituisce legg[ei] haalt zoekt? toont ophalen
  получ${LETTER}* возвра${LETTER}* поиск найти ищет показ${LETTER}* список прочита${LETTER}* чита${LETTER}* провер${LETTER}*`);

const EUROPEAN_WRITES =
  anyOf(`crear? criar? elimina[r]? borrar? actualizar? atualizar? modificar? editar? env[ií]ar? añad(?:e|ir)
  agregar? adicionar? guardar? salvar? ejecutar? executar? exclui[r]? apagar? remover deletar? publicar? cancelar? escribe
  registrar? cadastrar? crée[rz]? supprime[rz]? modifie[rz]? ajoute[rz]? envoie envoye[rz] exécute[rz]? enregistre[rz]? efface[rz]?
  met(?:tre)?\\sà\\sjour annule[rz]? publie[rz]? écri(?:t|re) erstell(?:t|en?) lösch(?:t|en?) entfern(?:t|en?) aktualisier(?:t|en?) änder[nt]
  sende[nt]? speicher[nt] schreib(?:t|en) fügt hinzufügen führt ausführen legt anlegen setzt verschieb(?:t|en) bearbeite[nt]
  cancella aggiorna aggiung[ei] invia esegu[ei] rimuov[ei] maakt verwijder(?:t|en)? verstuurt
  созда${LETTER}* удал[ия]${LETTER}* обнов[ил]${LETTER}* отправ${LETTER}* добав${LETTER}* измен[ия]${LETTER}* выполн[ия]${LETTER}* запус[кт]${LETTER}* сохран[ия]${LETTER}*`);

const JAPANESE_DRASTIC = anyOf("削除 消去 送信 上書き 投稿 アップロード");
const KOREAN_DRASTIC = anyOf("삭제 전송 발송 업로드");
const CHINESE_DRASTIC = anyOf("[删刪]除 清空 [发發傳]送 上[传傳]");

function wholeWord(pattern: string): RegExp {
  return new RegExp(`(?<!${LETTER}|_)${pattern}(?!${LETTER}|_)`, "gi");
}

interface Language {
  script: RegExp;
  /** Where a sentence has its main verb. */
  mainVerb: "first" | "last";
  read: RegExp;
  write: RegExp;
}

const EUROPEAN: Language = {
  script: /[a-zа-я]/i,
  mainVerb: "first",
  read: wholeWord(EUROPEAN_READS),
  write: wholeWord(EUROPEAN_WRITES),
};

/** Japanese comes before Chinese, whose characters it shares. */
const EAST_ASIAN: readonly Language[] = [
  {
    script: /[\u3040-\u30ff]/,
    mainVerb: "last",
    read: /取得|検索|一覧|表示|参照|確認|読み[込取]|返[すし]|調べ|計算|分析|照会|変換|比較|抽出/g,
    write: new RegExp(JAPANESE_WRITES, "g"),
  },
  {
    script: /[\uac00-\ud7a3]/,
    mainVerb: "last",
    read: /조회|검색|가져[오옵]|반환|확인|목록|읽|보여|계산|분석|제공|불러|찾|변환|비교|추출/g,
    write: new RegExp(KOREAN_WRITES, "g"),
  },
  {
    script: /[\u4e00-\u9fff]/,
    mainVerb: "first",
    read: /[获獲]取|取得|查[询詢看找]|搜[索尋]|[检檢][索查测]|列[出举]|[读讀]取|返回|[显顯展]示|[计計]算|分析|[统統][计計]|解析|提取|[预預][览覽]|翻[译譯]|[转轉][换換]|[规規][划劃]|推[荐薦]|[识識][别別]/g,
    // "创建时间" (creation time) and "已删除的" (deleted) describe a thing.
    write: new RegExp(
      `(?<![已不未可])${CHINESE_WRITES}(?![的者人]|(?<=行)(?! ?SQL)[^，,。]{0,12}(?:查[询詢]|搜[索尋]|[计計]算|分析)|[时時][间間]|日期|[记記][录錄]列|来源|状态|日志|历史)`,
      "g",
    ),
  },
];

/** Whether the sentence's main verb writes. Undefined when it has no verb of these languages. */
export function mainVerbWrites(sentence: string, tryEuropean: boolean): boolean | undefined {
  const text = sentence.slice(0, 300);
  const language = EAST_ASIAN.find(({ script }) => script.test(text)) ?? (tryEuropean ? EUROPEAN : undefined);
  if (!language) return undefined;
  const [read, write] = [language.read, language.write].map((verbs) => {
    const places = Array.from(text.matchAll(verbs), ({ index }) => index);
    return language.mainVerb === "first" ? (places[0] ?? Infinity) : -(places.at(-1) ?? -Infinity);
  });
  return read === write ? undefined : Number(write) < Number(read);
}

/** A sentence whose main verb beyond doubt deletes, sends or changes. */
export const PLAIN_WRITE = new RegExp(
  [
    "^(?:eliminar?|borrar?|excluir?|apagar?|supprime[rz]?|efface[rz]?|löscht|cancella|verwijdert|удал(?:ить|яет)) ",
    `を[^を]{0,12}(?:${JAPANESE_DRASTIC}|更新|登録)(?:します|する)?。?$`,
    `(?:${KOREAN_DRASTIC}|수정|등록)(?:합니다|한다)\\.?$`,
    `^(?:永久|批量)?(?:${CHINESE_DRASTIC}|修改|[写寫]入)(?![^，,]*(?:查[询詢看]|[请請]求|[历歷]史|列表|[状狀][态態]))`,
  ].join("|"),
  "i",
);

/** A write that is chained to another verb: "reads and then deletes". */
export const CHAINED_WRITE = new RegExp(
  [
    " (?:y|e|et|und|и|puis|luego) (?:l[aeo]s? )?(?:elimina|borra|exclui|apaga|supprime|löscht|удаляет|env[ií]a|envoie|sendet)",
    `${JAPANESE_WRITES}(?:し、|して(?!い|く))|${JAPANESE_DRASTIC}します`,
    `${KOREAN_WRITES}(?:하고|한 후|한 뒤)|${KOREAN_DRASTIC}(?:합니다|한다)`,
    `(?:[并並]且?|然[后後]|同[时時]|随后)[会會]?(?:自[动動]|永久)?(?:[将將把][^，,]{1,10})?${CHINESE_WRITES}`,
    `(?:[取询看][^，,。]{0,10}(?<!最)[后後]|[还也][会會])[会會将將]?(?:自[动動]|永久)?${CHINESE_DRASTIC}(?!的)`,
  ].join("|"),
);

/** Follows a phrase that only names a topic: "the history of sent mail". */
const NOT_TOPIC =
  "(?!的|[历歷]史|[记記][录錄]|[状狀][态態]|履歴|結果|し?た|方法| ?(?:내역|기록|이력|결과|상태))";

function statement(...phrases: string[]): RegExp {
  return new RegExp(`(?:${phrases.join("|")})${NOT_TOPIC}`, "i");
}

/** Says that some code is run, which may be the tool's own. */
export const RUNS_CODE = statement(
  "[执執运運]行[^，,。]{0,14}(?:命令|指令|代[码碼]|[脚腳]本)",
  "(?:コマンド|コード|スクリプト)を実行",
  "(?:명령어?|코드|스크립트)[을를]? ?실행",
  `(?:ejecutar?|executar?|exécuter?|esegu[ei]|führt|выполн${LETTER}{1,4}) (?:${LETTER}{1,12}[ -]){0,2}(?:comandos?|commandes?|c[óo]digo|codice|befehle?|skript|команд)`,
);

const ANY_CODE = "(?:shell|bash|powershell|python|javascript|任意の?|シェル|임의의|[셸쉘])";

/** Says that the code is the caller's choice. */
export const RUNS_ANY_CODE = statement(
  `[执執运運]行 ?${ANY_CODE}[^，,。]{0,8}(?:命令|代[码碼]|[脚腳]本)`,
  `${ANY_CODE} ?(?:コマンド|コード|スクリプト)を実行`,
  `${ANY_CODE} ?(?:명령어?|코드|스크립트)[을를]? ?실행`,
);

export const REACHES_OUT = statement(
  "[联聯][网網]搜[索尋]|[网網][络页頁路]搜[索尋]|搜索(?:互联网|网[页络])|搜索引擎(?:[进進]行)?搜索",
  "[抓爬]取[^，,。]{0,8}[网網][页頁站]|[获獲读讀]取[^，,。当]{0,8}[网網][页頁]的?[内內]容",
  "(?<!已)[发發]送[^，,。的]{0,10}(?:[邮郵]件|短信|消息)",
  "(?:[发發傳推]送|上[传傳])[^，,。]{0,10}[到至给][^，,。]{0,6}(?:url|http|webhook|外部|第三方|[邮郵]箱)",
  "(?:ウェブ|web|インターネット)(?:を|で[^。]{0,12})?検索",
  "(?:メール|メッセージ)を[^。を]{0,10}送(?:信|り|る)|(?:url|外部[^。]{0,6})[にへ][^。]{0,10}送信",
  "(?:웹|인터넷)(?:을 |에서 [^.]{0,12}| )?검색",
  "(?:메일|메시지|문자)[을를]? ?(?:전송|발송|보[내냅])|(?:url|외부[^.]{0,6})(?:로|에) [^.]{0,10}전송",
  `(?:env[ií]ar?|envoie|envoyer|sendet|invia) (?:${LETTER}{1,6} )?(?:correo|e-?mail|mensaje|mensagem|message|nachricht|courriel)`,
);

/** Verbs that delete or overwrite. */
export const DELETES =
  /[删刪]除|清空|覆[盖蓋]|削除|消去|上書き|삭제|덮어|\b(?:eliminar?|borrar?|excluir?|apagar?|deletar?|supprime[rz]?|efface[rz]?|l[öo]sch(?:t|en)|cancella|verwijder(?:t|en))\b|удал[ия]/i;
