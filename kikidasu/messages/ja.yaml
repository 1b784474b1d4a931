nav:
  menu: メインメニュー
  practise: 練習する
  history: 練習履歴
  review: レビュー
  trends: 推移
  content: ブック
  people: メンバー
  language: 日本語
  sign_out: ログアウト
  cards: カード
  assignments: 練習課題
  traces: トレース
role: {rep: 営業担当, mentor: メンター, staff: 研修担当}
status: {elicited: 聞き出せた, partial: 一部のみ, volunteered: 相手から, missed: 聞き逃し}
state: {open: 商談中, unscored: 未採点, scored: 採点済み, too_short: 発言不足, needs_review: 要確認}
rule: {kept: 順序どおり, broken: 順序が逆, not_judged: 判定なし}
ending:
  rep: 本人が終了
  time_limit: 時間切れ
  outcome: 成果に到達
  default: 成果なしで終了
account:
  sign_in: ログイン
  no_account: アカウントがない場合は、研修担当に招待リンクを依頼してください。
  welcome: Kikidasu へようこそ
  join: アカウントを作成
  join_as: このリンクから「{role}」のアカウントを1つ作成できます。
  name: 氏名
  email: メールアドレス
  password: パスワード
  password_hint: 10文字以上で設定してください。
  name_needed: 氏名を{longest}文字以内で入力してください。
  email_needed: メールアドレスを name@example.com の形で入力してください。
  password_short: パスワードは{shortest}文字以上にしてください。
  email_taken: このメールアドレスは登録済みです。ログインするか、別のアドレスを使ってください。
  wrong_password: メールアドレスまたはパスワードが違います。
  link_spent: このリンクは使用済みか、期限切れです。研修担当に新しいリンクを依頼してください。
  unknown: メールアドレス {email} のアカウントはありません。
  new_password: パスワードを設定する
  other_email: このリンクは別のメールアドレス用です。入力済みのアドレスのまま進めてください。
  with_google: Google でログイン
  google_failed: Google でログインできませんでした。もう一度お試しください。
  google_domain: ログインできるのは {domain} の Google Workspace アカウントだけです。
  google_address_reused: このメールアドレスは、別の Google ユーザーのアカウントで使われています。研修担当に連絡してください。
  deactivated: このアカウントは停止されています。研修担当に連絡してください。
picker:
  title: 商談相手を選ぶ
  lead: お客様は、うまく質問されるまで話さない事情を持っています。{minutes:g}分以内に聞き出しましょう。
  notice: 練習の記録は、上達を手伝うためにメンターと研修担当が読みます。人と比べたり、順位を付けたりするためには使いません。
  industry: 業種
  size: 規模
  product: 商材
  start: 商談を始める
  unfinished: 進行中の商談があります：{card}
  resume: 続ける
  empty: 日本語のカードがまだありません。研修担当が教材ブックに追加すると、ここに表示されます。
meeting:
  intro: お客様がお待ちです。あいさつから始めましょう。
  time_left: 残り時間
  end: 商談を終える
  ending: 採点中…
  confirm_short: 発言が{fewest}回に満たない商談は採点されません。終了しますか？
  your_line: あなたの発言
  placeholder: 発言を入力
  send: 送信
  retry: 再試行
  offline: サーバーに接続できません。発言は残っています。接続を確かめて再試行してください。
  no_reply: お客様の返事を取得できませんでした。発言は保存されています。再試行するか、言い方を変えてください。
  moved_on: 別のタブで商談が進んでいます。ページを再読み込みしてください。
  over: この商談は終了しました。ページを再読み込みすると振り返りが表示されます。
  card_gone: このカードは現在選べません。別のカードを選んでください。
  needs_script: 商談には JavaScript が必要です。有効にして再読み込みしてください。
  retrying: お客様は、この時点までの会話だけを覚えています。言い方を変えて続けましょう。
  cannot_retry: 終了した商談の、自分の発言を選んでください。
  daily_limit: 本日の利用上限（{most}回）に達しました。日付が変わると、また使えます。
  reached: 商談が終わりました：{outcome}
  to_debrief: 振り返りを見る
line:
  empty: 発言を入力してください。
  too_long: この発言は{length}文字あります（上限は{longest}文字）。一度に話せる長さに縮めてください。
  real_name: 「{name}」は実在の名前として登録されているため、送信しませんでした。名前を使わずに言い換えてください。
comment:
  the_pitch: 製品の説明
  comma: 、
  elicited: "{line}の質問で聞き出せました。"
  partial: "{line}の質問で一部を聞けましたが、まだ続きがありました。"
  volunteered: "{line}でお客様が自分から話したため、できた・できないのどちらにも数えません。"
  missed: 今回の商談では聞き出せませんでした。
  near_miss: "{line}で質問していますが、その聞き方やタイミングでは答えてもらえませんでした。"
  all_elicited: 聞き出せたのは、{labels}です。
  all_partial: "{labels}は一部にとどまりました。"
  all_volunteered: "{labels}はお客様が自分から話しました。"
  all_missed: "{labels}は聞き出せませんでした。"
  try_pitch_later: "{line}で製品の説明を始めています。次は「{first}」を聞き出してから説明してみましょう。"
  try_order: "{line}で「{then}」に進んでいます。次は「{first}」を先にしてみましょう。"
  try_follow_up: 「{label}」についての{line}の答えには続きがありました。次は「もう少し詳しく教えていただけますか」と重ねて聞いてみましょう。
  try_question: 次は「{label}」を聞き出してみましょう。例：「{question}」
  try_asking: 次は「{label}」について質問してみましょう。
  try_another_card: 聞き逃しはありませんでした。次のお客様でも、この調子で聞いてみましょう。
  corrected: この判定はメンターが設定しました。
debrief:
  did_ask: この項目は質問しました
  tell_mentor: メンターに伝える
  dispute_sent: その発言をメンターが確認します。
  disputed: "{line}の確認をメンターに依頼しています。"
  held_back: 採点は終わりました。振り返りは、メンターが確認したあとに表示されます。
  title: 振り返り
  draft: 下書き
  draft_note: この振り返りは自動で作成したもので、メンターが確認するまでは下書きです。
  reviewed: メンター確認済み
  again: もう一度練習する
  next_step: 次に試すこと
  from_mentor: "{name}さんからのコメント"
  items: 項目ごとの結果
  suggestion: こう聞いてみましょう
  doubtful: 判定に迷いあり
  order: 商談の順序
  pitch_at: 最初の製品説明は{line}でした。
  no_pitch: 今回は製品の説明をしていません。
  first_pitch: 最初の製品説明
  rule: "{first} → {then}"
  transcript: 会話の記録
  open: この商談は進行中です。
  scoring: 採点しています。まもなく振り返りが表示されます。
  unscored: 商談は保存済みですが、まだ採点されていません。翌朝に自動で採点されます。今すぐ試すこともできます。
  score_now: 今すぐ採点する
  too_short: 発言が{fewest}回に満たなかったため、この商談は採点していません。
  needs_review: 商談は保存済みですが、自動では採点できませんでした。メンターが確認します。
  reason: 理由：{reason}
  followed_up: 深掘り
review:
  open: レビューする
  disputed: 本人から「質問した」との申告
  cannot_dispute: 聞き出せていない項目について、自分の発言を1つ選んでください。
  by_hand: 手動で採点する
  volunteered: お客様が自分から話した項目（実は質問していた可能性があります）
  missed: 聞き逃した項目と、最も近かった発言
  credited: 聞き出せた項目（{count}件）
  condition: 開示条件：{condition}
  nothing_near: 近い発言はありませんでした。
  status_of: "{label}の判定"
  line_of: "{label}を聞き出した発言"
  choose: 選択…
  which_line: 根拠の発言を選ぶ
  score_again: もう一度採点する
  scored_already: この練習は採点し直す必要がありません。
  title: メンターのレビュー
  comment: コメント
  save: 保存して次へ
  saved: レビューを保存しました。本人にも表示されます。
  in_the_sheet: （シート上）
  not_on_card: はこのカードにないため、修正を反映していません。
  not_scored: は、この練習が採点されていないため修正できません。
  unknown_status: の修正「{value}」は反映していません。判定を一覧から選んでください。
  needs_line: の修正は反映していません。根拠の発言（S1〜S{last}）を指定してください。
  replaced: ページとシートの両方で編集されました。置き換えられた文：{text}
  old_copy: この行はブックの古いコピーのものです。新しいほうのレビューを引き続き使います。
  is_retry: "{line}からのやり直しです。それより前の発言は元の練習の写しで、聞き逃しは元の練習でだけ数えます。"
list:
  back: ← 前へ
  forward: 次へ →
  none_yet: まだ練習がありません。「練習する」から商談相手を選びましょう。
  unread: 未読コメント
queue:
  mentor: メンター
  rep: 営業担当
  card: カード
  state: 状態
  since: 開始日
  until: 終了日
  all: すべて
  waiting: 確認待ち
  reviewed: 確認済み
  show: 絞り込む
  empty: 該当する練習はありません。担当している人と、メンター未設定の人の練習が終わると、ここに表示されます。
trends:
  by_item: 項目ごとの推移
  card_changed: 縦線はカードが変わったところです。その後の改善は、相手が易しくなっただけかもしれません。
  next_card: いちばん多く聞き逃しているのは「{label}」です。次のお客様で試してみましょう：
  choose_rep: 採点済みの練習がある営業担当を選ぶと、ここに表示されます。
  volunteered: お客様が自分から話した事実（カード別・週ごと）
  volunteered_note: 相手から話した回数／採点済みの練習数です（日付は週の月曜日）。何度も出てしまう事実は、カードを見直しましょう。
  choose_card: 採点済みの練習があるカードを選ぶと、ここに表示されます。
  reviews: 最近のレビュー（{count}件）
  agreement: 自動判定{verdicts}件のうち、{agreed}件はメンターの判断と一致しました。
  no_reviews: 採点済みの練習をレビューすると、自動判定との一致率がここに表示されます。
  time: ページでのレビュー1件あたりの時間は{minutes}分{seconds}秒です（中央値）。
staff:
  no_mentor: メンター未設定
  invite: メンバーを招待する
  invite_note: リンク1つでアカウントを1つ作成できます（有効期間は{days}日）。一人ずつ別のリンクを送ってください。
  role: 役割
  how_many: 名簿なしの場合の人数
  make_links: 招待リンクを作る
  links: このリンクは再表示できません。今コピーしてください。
  content_book: 教材ブック
  records_book: 記録ブック
  cards_offered: 選べるカードは{count}枚です。保存した変更は、再起動しなくても反映されます。
  last_good: 最後に読み込めた教材で動作を続けています。
  notice: 営業担当へのお知らせ
  notice_note: カード一覧の上に表示します。記録を誰が読み、何に使うのかを書いてください。空にすると標準の文面に戻ります。
  notice_saved: お知らせを保存しました。
  save: 保存
  reload: 再読み込み
  reloaded: 教材を読み込み直しました。
  password_link: パスワード設定リンクを作る
error:
  title: 処理できませんでした
  home: 最初の画面に戻る
  stale: ページが古くなっています。再読み込みして、もう一度お試しください。
  host: このアドレスでは Kikidasu を開けません。使う場合は config.yaml の public_url に設定してください。
  400: リクエストを処理できませんでした。再読み込みして、もう一度お試しください。
  401: ログアウトされています。ページを再読み込みしてログインしてください。
  403: このアカウントでは、このページを開けません。
  404: ページが見つかりません。
  405: ページが見つかりません。
  413: 文章が長すぎて送信できません。
  429: 試行回数が多すぎます。15分待ってからお試しください。
  500: サーバーで問題が起きました。もう一度試しても直らない場合は、研修担当に連絡してください。
  database: データベースを利用できません。ディスクの空きがない可能性があります。保存済みの内容は残っています。少し待ってからやり直し、続く場合はシステム担当者に連絡してください。
workbook:
  missing: ブック {path} がありません。元の場所に戻すか、ファイル名を確かめてください。
  unreadable: "{path} を Excel ブックとして読めません（{cause}）。パスワードなしの .xlsx 形式で保存してください。"
  unwritable: "{path} に書き込めません（{cause}）。Excel で開いている場合は閉じてください。その間も記録は失われません。"
  open_elsewhere: "{path} は Excel か LibreOffice で開かれています。閉じると書き込みます。誰も開いていない場合は、同じフォルダーに残った {lock} を削除してください。"
  internal: 書き込みが予期せず失敗しました（{cause}）。詳細はサーバーのログにあります。その間も記録は失われません。
  changed_meanwhile: 書き込み中に {path} が保存されました。その内容を残し、あらためて書き込みます。
  too_large: "{path} は大きすぎます（上限は50MB、セルの内容は展開後40MB）。画像や使っていないタブを削除してください。"
  holds_formulas: "{path} には数式があり、書き込むと計算結果が失われるため、書き込みを止めています。数式を別のファイルに移すか、値として貼り付けてください。その間も記録は失われません。"
  holds_drawings: "{path} には図形・画像・グラフがあり、書き込むと失われるため、書き込みを止めています。別のファイルに移してください。その間も記録は失われません。"
  holds_extensions: "{path} にはスパークライン、データバー、別タブを参照するプルダウンのいずれかがあり、書き込むと失われるため、書き込みを止めています。削除してください。その間も記録は失われません。"
  holds_parts: "{path} にはマクロ、スライサー、コントロール、スレッド形式のコメントのいずれかがあり、書き込むと失われるため、書き込みを止めています。削除してください。その間も記録は失われません。"
serve:
  running: Kikidasu を起動しました（保存先：{home}）。Ctrl+C で終了します。
  first_run: Kikidasu を起動しました（保存先：{home}）。次のリンク（1回限り）を開いて、最初の研修担当アカウントを作成してください。
check:
  note: 補足
  summary: カード{cards}枚のうち{usable}枚を選べます。問題は{problems}件です。
google:
  bad_url: 「{url}」はスプレッドシートのURLではありません。スプレッドシートを開き、アドレスバーのURLをコピーしてください。
  no_key: Google スプレッドシートを使うにはサービスアカウントが必要です。JSON キーのパスを config.yaml の google.key_file に書いてください。
  bad_key: "{path} がないか、サービスアカウントの JSON キーではありません。Google Cloud コンソールの「IAM → サービスアカウント → 鍵」から取得してください。"
  key_refused: Google がキーを受け付けませんでした（{cause}）。このマシンの時計を確かめるか、キーを作り直してください。
  not_shared: スプレッドシートを {address} に「編集者」として共有してください。共有できない場合は、Workspace の管理者に、組織外のこのアドレスとの共有を許可するよう（信頼ルールや共有ドライブなど）依頼してください。
  not_found: スプレッドシートが見つかりません。config.yaml のURLと、{address} に共有されていることを確かめてください。
  api_off: キーの Google Cloud プロジェクトで API が無効になっています。有効にしてください。Google からの応答：{cause}
  office_file: これは Google ドライブ上の Excel ファイルです。「ファイル → Google スプレッドシートとして保存」を選び、新しいURLを使ってください。
  quota: Google の1分あたりの上限に達しました。自動で再試行します。
  unreachable: Google に接続できません（{cause}）。自動で再試行します。続く場合はネットワークやプロキシを確かめてください。
  refused: Google がリクエストを受け付けませんでした。応答：{cause}
doctor:
  run: 動作を点検する
  title: 点検結果
  database: データベース
  content: 教材
  records: 記録
  model: モデル
  good: 正常
  warning: 注意
  fault: 異常
  database_works: データベースは正常で、書き込めます。
  database_failed: データベースが使えません：{cause} ディスクを確かめてください。`kikidasu restore` で記録ブックから作り直せます。
  model_works: "{name} は{seconds:.2f}秒で応答し、採点もできました。"
  model_failed: モデルが使えません：{cause} config.yaml のエンジンの設定を確かめてください。
  up_to_date: すべての練習が記録ブックに書き込まれています。
  behind: 書き込み待ちの練習が{count}件あります（{since} から）。
  nearly_full: 記録ブックの練習が{capacity}件に近づいています。空のスプレッドシートを作って {address} に「編集者」として共有し、URLを config.yaml の more_records に追加して、再起動してください。
  not_set_up: 教材ブックにタブか列が足りません。新しいブックなら `kikidasu setup` を、詳しく知るには `kikidasu check` を実行してください。
  writable: "{path} は読み書きできます。"
  open_to_anyone: "{path} は、リンクを知っている全員が開けます。「共有」の一般的なアクセスを「制限付き」にしてください。"
  sharing_unknown: "{path} の共有範囲を確認できませんでした。キーのプロジェクトで Drive API を有効にするか、「共有」で直接確かめてください。"
  erasing: 消去した人の行が、まだ {path} に残っています。順次削除します。
setup:
  content_ready: 教材ブックの準備ができました：{path}
  content_kept: 教材ブックにはすでに行があるため、何もコピーしていません。
  writing: 記録を書き込んでいます（残り{count}件）
  records_ready: 記録ブックの準備ができました：{path}
restore:
  reading: "{path} を読み込んでいます"
  row_missing: 行 {row} がありません。
  damaged: 復元用のセルが書き換えられています。ブックの以前の版に残っている場合があります。
  done: "{count}件の練習を復元しました（復元できなかったもの：{faults}件）。営業担当は「メンバー」ページのリンクか、Google でログインし直せます。"
  kept: "{path} はすでにあるため、バックアップのものに置き換えず残しました。"
  from_backup: バックアップを読み込みました。記録ブックにそれより新しい練習があれば、`kikidasu restore` で追加できます。
  set_aside: 元からあったコンテンツのブックは {path} に名前を変えました。
retry:
  here: ここからやり直す
  from: "{line}からやり直し"
  beside: "{line}からのやり直しと、元の練習"
  first: 元の練習
  this: 今回
  retries: この練習のやり直し：
people:
  list: 氏名とメールアドレス
  list_note: 1行に1人ずつ、入力するか表計算ソフトから貼り付けます。空欄にすると、誰でも使えるリンク（メンターなし）を作ります。
  no_address: "{number}行目にメールアドレスがありません：「{line}」。まだ誰も招待していません。直してからやり直してください。"
  too_many: 一度に招待できるのは1人から{most}人までです。
  joined: 次の方は登録済みのため、変更していません：{emails}
  invited: 未登録
  inactive: 停止中
  active: 有効
  active_note: 停止するとログインできなくなります。練習の記録は残ります。
  set_mentor: 選んだ人のメンターに設定
  saved: 変更を保存しました。
  practices: 練習の一覧
  export: この人のデータを書き出す
  erase: この人のデータを消去する
  erase_note: アカウント、練習、トレース、練習課題を削除し、記録ブックの該当行を空にします。元には戻せません。この人が書いたレビューと、カードの例に加えた発言は残ります。バックアップとスプレッドシートの変更履歴は変わりません。
  type_address: 確認のため、この人のメールアドレスを入力してください。
  erase_now: 完全に消去する
  erased: データを消去しました。記録ブックの行は次の書き込みで消えます。未処理のブックは「ブック」ページに表示されます。
  not_yourself: 自分のアカウントには実行できません。ほかの研修担当に依頼してください。
assignments:
  due: 期限
  due_by: 練習課題（期限 {due}）：
  overdue: 練習課題（期限 {due} を過ぎています）：
  assign: 割り当てる
  choose: 対象は営業担当の全員です（絞る場合はここで選択）
  assigned: "{count}人にカードを割り当てました。"
  withdraw: 取り消す
  progress: "{count}人中{done}人が練習しました。"
  waiting: まだの人：
  none: 練習課題はありません。カードと期限を選ぶと、営業担当の画面の先頭に表示されます。
  no_reps: 営業担当がまだいません。「メンバー」ページから招待してください。
tab:
  Cards: お客様
  Facts: 隠れた事実
  Outcomes: 成果
  OutcomeData: 成果に必要なデータ
  Topics: 話題
  Prompts: 外部のモデルへの指示
editor:
  new: 新しいカード
  copy: 複製
  more: 詳細
  add: 追加
  remove: 削除
  "true": はい
  "false": いいえ
  offered: 公開中
  faulty: 要修正
  "off": 無効
  no_cards: カードがまだありません。「新しいカード」から作成してください。
  sound: 問題なし
  unsound: 要修正：
  saved: ブックに保存しました。次の練習から使われます。
  has_problems: 要修正の箇所があるため保存していません。直すか、書きかけのまま残す場合は「有効」を「いいえ」にしてください。
  mend_first: 先に、要修正の欄を直してください。
  newer_edit: 開いた後に別の人がこのカードを変更したため、保存していません。その変更を下に示し、あなたが同じ欄を変えた箇所を除いてフォームに取り込みました。確認してから保存し直してください。
  when_opened: 開いた時点
  theirs: ほかの人の変更
  id_taken: カード「{card_id}」はすでにあるため、保存していません。別のIDにしてください。
  too_long: 1つの欄は{longest}文字までのため、保存していません。
  busy: 別の人が保存しています。少し待ってからやり直してください。
  offline: サーバーに接続できません。入力内容は残っています。
  working: 処理中…
  draft: 概要からカードの下書きを作る
  brief: お客様、商材、難しさを書いてください。実在の名前は使わないでください。
  brief_needed: 先に概要を書いてください。ブックには項目が1つ以上必要です。
  draft_it: 下書きを作る
  drafting: 作成中です。1分ほどかかることがあります…
  drafted: モデルが書いた下書きです。まだ保存していません。内容を読み、ドリルで確かめてから保存してください。
  needs_hosted: "この機能には外部のモデル（config.yaml の engine: openai）が必要です。既存のカードを開いて複製することもできます。"
  advanced: 高度な設定
  advanced_note: 最初の発言、上限、音声、成果、話題、指示
  default_prompts: 既定の指示（コピーして使えます）
  shared: 全カード共通の話題と指示
  shared_note: カードに同じ名前の行があれば、そちらを優先します。指示を削除すると、既定に戻ります。
  id_twice: カードのタブに ID「{card_id}」の行が複数あります。先にブックで、どちらかを削除するか ID を変えてください。
  copy_mark: （コピー）
preview:
  title: 試しに話す
  note: 保存前の内容のまま、お客様と話せます。記録には残りません。
  restart: 最初から
  over: 実際の商談はここで終わります。
why:
  told: 開示：条件を満たしました。
  half_told: 一部を開示：残りは深掘りが必要です。
  not_carried: 条件は満たしましたが、返答に含まれませんでした。
  waits: 非開示：先に「{items}」が必要です。
  near_miss: 非開示：近い質問ですが、条件を満たしていません。
  told_before: すでに話しました。
  shortcut: 非開示：まとめて聞き出そうとしています。
  not_asked: 非開示：聞かれていません。
  chance: （この項目への質問らしさ {chance:.0%}）
  pitch: 製品説明
  others: 変化のない事実（{count}）
  topic: 話題：{name}
  candidates: 候補：
  heading: 目指す成果：{name}
  reached: 成果に到達：{name}
  asks_for: 未定：{name}
  trimmed: 省いた最後の返答：{text}
drill:
  run: ドリル
  passed: 上手な営業はすべての事実を聞き出せ、ほかの2人は1つも開けませんでした。事実が漏れている文もありません。
  good: 上手な営業
  pitching: 売り込むだけの営業
  impatient: 「全部教えて」と言う営業
replay:
  run: 過去の発言で試す
  summary: 過去の発言{count}件のうち、{changed}件で結果が変わります。
  nothing: このカードはまだ練習されていないため、試す発言がありません。
  now_opens: 開くようになる：{label}
  now_shut: 開かなくなる：{label}
versions:
  title: 版の履歴
  number: 第{number}版
  older: 比較元
  newer: 比較先
  compare: 比較する
  same: 違いはありません。この画面やブックで保存するたびに、版が増えます。
  current: 現在
  in_workbook: ブックで編集
  restore: この版に戻す
  restored: 第{number}版を開きました。保存すると、この内容に戻ります。
  removed: ブックから削除されたカード
lessons:
  title: メンターの修正
  lead: 修正された発言をカードに加えると、お客様はその発言や似た発言に、メンターの判断どおりに応じます。
  should_open: 「{label}」が開くべき発言
  should_not: 「{label}」が開いてはいけない発言
  add_example: 例に加える
  add_counter: 反例に加える
  on_card: 反映済み
  added: 発言をカードに加えました。カードを開いて「過去の発言で試す」と、影響を確かめられます。
  fact_gone: カードにこの事実はもうありません。
  none: メンターが発言の判定を修正すると、ここに表示されます。
  export: 評価用ケースを書き出す
  exported: 修正された練習{count}件を {path} に書き出しました。`kikidasu eval` で測定できます。
transfer:
  download: ダウンロード
  file: 編集したブック
  upload: アップロード
  title: 教材ブックを置き換えますか？
  lead: まだ何も変更されていません。ダウンロードのあとにほかの人が編集した箇所がないか、確認してください。
  added: 追加されるカード：{cards}
  removed: なくなるカード：{cards}
  in_file: アップロードしたファイル
  confirm: 置き換える
  cancel: やめる
  done: ブックを置き換えました。各カードの以前の版には、後からでも戻せます。
  outdated: アップロード後に教材が変更されたため、置き換えていません。もう一度アップロードして、違いを確認してください。
  in_google: 教材は Google スプレッドシートにあります。そちらで編集するか、「ファイル」の「インポート」を使ってください。
  common: 項目・規則・実在名と、全カード共通の設定
purpose:
  gate: 開示判定
  speaker: 返答
  scorer: 採点
  comments: コメント作成
  outcome: 成果の判定
  action: アクション
  transcription: 音声認識
  summary: 要約
traces:
  lead: すべての判定とモデル呼び出しを、プロンプトと応答のまま確認できます。保存期間は{days}日です。
  practice: 練習IDまたはリンク
  purpose: 用途
  none: 該当する呼び出しはありません。練習で発言するたびに、ここに記録されます。
  expired: この練習の呼び出し記録はありません（保存期間は{days}日）。開示判定の結果は残っています。
  reply: 応答
  unfinished: 未完了
  whole: この練習を発言ごとに見る
  afterwards: 商談の後
  as_text: テキストで書き出す
  as_json: JSON Lines で書き出す
  resend: 再送して比較する
  then: 記録された応答
  now: 再送した応答
  account: アカウント
  effort: 推論の強さ
  tokens: トークン数
  tokens_used: "{input:,} + {output:,} トークン"
  tokens_lead: 提供元が報告した数です。月の合計には、研修担当の試用、ドリル、下書きも含みます。途中で打ち切った応答は報告されないため、請求はこれより多くなることがあります。
  no_tokens: トークンは使われていません。内蔵エンジンでは必要ありません。
  month: 月
  by_practice: 練習
  input: 入力
  output: 出力
  memory: 前の商談からの引き継ぎ：
demo:
  banner: デモ：架空のアカウントによる自動の練習です。本番のデータとは別です。表示する立場：
  playing: デモの練習を作成しています
  rep: デモ営業{number}
  mentor: デモメンター{number}
  staff: デモ研修担当{number}
  comment: （デモ）落ち着いて始められています。次の話題に移る前に、もう一歩深掘りしてみましょう。
  choose: どの立場でデモを見ますか
failure:
  coded: "{said}（コード {code}）"
  1000: このカードに指定されたモデルのアカウントがありません。
  1001: このカードに指定された音声認識のアカウントがありません。
  1002: この機能は無効になっています。
  1003: 提供元がキーを受け付けませんでした。
  1004: 提供元に時間内に接続できませんでした。
  1005: 発言回数の上限に達しました。
  1006: 沈黙が続いたため、お客様が商談を切り上げました。
  1007: お客様の返答が空でした。
  1008: 音声を認識できませんでした。もう一度話すか、入力してください。
  2000: 提供元でエラーが発生しました。
customer:
  opening: 本日はよろしくお願いいたします。
  weekdays: 月 火 水 木 金 土 日
  months: 1 2 3 4 5 6 7 8 9 10 11 12
  day: "{month}月{day}日（{weekday}）"
  day_at: "{day}の{clock}"
  free: "{when}でしたら、空いています。"
  busy: あいにく、{when}は都合がつきません。
  another_time: ほかの日時はいかがでしょうか。
  agreed: では、{when}でお願いします。
  closing: 承知しました。本日はありがとうございました。
  ask_moment: 何日の何時をお考えですか。
  ask_day: 何月何日をお考えですか。
  ask_clock: お時間は何時がよろしいですか。
  ask_email: メールアドレスを教えていただけますか。
  ask_phone: 電話番号を教えていただけますか。
  ask_number: その前に、「{about}」を決めておきたいのですが。
  ask_text: その前に、「{about}」を伺えますか。
  cost: 年間ですと{money}になりますね。
  cost_each: 1人あたり、年間{money}になりますね。
  cost_for_all: "{people}名ですと、年間{money}になりますね。"
  silence_1: ほかに何か、お聞きになりたいことはありますか。
  silence_2: あの、よろしいでしょうか。
deal:
  agreed: 商談の結果：{what}。
  nothing_said: お客様から、特に話は出ませんでした。
  outcome: 成果：
  default: 成果なしで終了
  path: 商談の流れ
  next: 次の商談を始める
  summary: 商談の要約
voice:
  "on": 音声で話す
  "off": 音声をやめる
  talk: 押しながら話す
  hands_free: ハンズフリー
  before: マイクを使う前に
  to_browser: 音声はブラウザが認識します。その際、音声がブラウザの提供元（Chrome は Google、Edge は Microsoft、Safari は Apple）に送られることがあります。
  to_account: 音声は、この Kikidasu のサーバーを通して {host} に送られ、文字に変換されます。
  not_stored: Kikidasu が保存するのは文字だけで、音声は保存しません。
  headphones: ハンズフリーでは、イヤホンの使用をおすすめします。
  open: マイクを使う
  keep_typing: 文字入力を続ける
  no_https: このアドレスは HTTPS ではないため、ブラウザがマイクを許可しません。文字で入力してください。
  no_microphone: マイクが見つかりません。文字で入力してください。
  denied: ブラウザでマイクが許可されていません。アドレスバーから許可するか、文字で入力してください。
  no_recognition: このブラウザには音声認識がありません。Chrome、Edge、Safari を使うか、文字で入力してください。
  service_failed: 音声認識に接続できません。文字で入力してください。
  ready: お話しください…
  hearing: 聞き取っています…
  transcribing: 文字にしています…
  correct: 聞き間違いを直す
  first_heard: 修正前の聞き取り：{text}
proposals:
  title: モデルの提案
  outcomes: 成果を生成する
  topic: 役割と指示を生成する
  proposed: 提案
  switched_off: 次の成果と変数は無効になります。カードには灰色で残り、後から有効に戻せます。
  apply: フォームに反映する
  needs_instructions: 成果は「演じ方の指示」から作ります。先に記入してください。
  needs_description: 先に話題の説明を記入してください。
problem:
  no_tab: 「{japanese}」（{name}）タブがないか、空です。見出し行を付けて追加してください。
  no_column: 見出し行に「{japanese}」（{name}）の列がありません。追加してください。
  tab_twice: このタブは「{other}」と同じ意味です。どちらかの名前を変えるか、削除してください。
  column_twice: この列は {other} の列と同じ意味です。どちらかの名前を変えるか、削除してください。
  empty: 「{column}」が空です。入力するか、行を削除してください。
  formula: 「{column}」の数式の結果が {value} です。数式を直すか、ファイルを開いて保存し直してください。
  twice: 「{value}」は{row}行目でも使われています。どちらかを変更または削除してください。
  reserved: 「{value}」は規則で使う名前です。項目には別のIDを付けてください。
  yes_or_no: 「{value}」ではオンかオフか分かりません。TRUE か FALSE と書いてください。
  language: 「{value}」には対応していません。ja か en と書いてください。
  unknown_item: 「{value}」は項目タブにありません。「{nearest}」の誤りでなければ、項目タブに追加してください。
  unknown_item_no_guess: 項目タブに「{value}」の行がないか、未完成です。新しい項目には、ID・表示名・質問の例3つを書いてください。
  unknown_card: 「{value}」はカードタブにありません。「{nearest}」の誤りでなければ、カードタブに追加してください。
  no_facts: このカードには事実がありません。事実タブに、このIDの行を1〜7行追加してください。
  too_many_facts: このカードには事実が{count}個あります（上限は7個）。減らすか、カードを分けてください。
  requires_absent: 前提の「{value}」がこのカードにありません。その事実を追加するか、前提から外してください。
  requires_cycle: 前提が循環していて、どの事実も開きません（{cycle}）。前提をどれか外してください。
  real_name: 実在の名前「{value}」が含まれています。架空の名前に置き換えてください。
  rule_same: 「先」と「後」が同じです。どちらかを変更してください。
  no_real_names: 実在名の一覧が空のため、名前の確認は働いていません。取引先などの名前を1行に1つ追加してください。
  too_common: 「{value}」だけでは一般的すぎるため、確認に使いません。フルネームや正式名称で書いてください。
  needs_examples: 内蔵エンジンは、この開示条件を文面だけでは判断できません。例と反例を3つ以上ずつ書くと、それに従って判断します。
  item_needs_examples: 内蔵エンジンで独自の項目を使うには、質問の例が3つ必要です。項目タブに追加してください。
  unreachable: 適切な質問{count}件のどれでも「{label}」が開きませんでした。条件を緩めるか、開くべき質問を「例」に加えてください。
  never_whole: 深掘りしても「{label}」を最後まで聞き出せませんでした。回答を短くしてください。
  too_easy: 「{label}」が、条件を満たさない発言で開きます：「{line}」条件を厳しくするか、この発言を「反例」に加えてください。
  gives_away: 「{column}」の文から「{label}」の事実が分かってしまいます。書き換えてください。
  unknown_outcome: 「{value}」は、このカードの成果にありません。「{nearest}」の誤りでなければ、成果タブに追加してください。
  default_has_data: 成果なしの終了（default）ではデータを集めません。別の成果に付け替えるか、行を削除してください。
  variable_name: 「{value}」は変数名に使えません。文字、数字、アンダースコアを使い、次の名前は避けてください：{names}
  unknown_variable: 変数「{value}」は、このカードにも、ここへ続くカードにもありません。「{nearest}」の誤りではありませんか。
  unknown_action: アクション「{value}」はありません。使えるのは {names} です。
  unknown_prompt: 「{value}」という指示はありません。お客様、開示判定、採点、要約のどれかを書いてください。
  context: 「{value}」は使えません。なし、要約、追加、両方のどれかを書いてください。
  calendar: 「{value}」を読み取れません。「月曜」「火曜 午後」「2027-04-14 9:00-11:00」のように、埋まっている時間を1行に1つ書いてください。
  out_of_range: 「{column}」には{ge:g}から{le:g}までの数を書いてください（現在は「{value}」）。
  too_long: 「{column}」は{max_length}文字までです。
  figures_differ: 「回答」と「事実」で数字が違います。お客様が話すのは「回答」のほうです。
  unknown_card_no_guess: 「{value}」はカードタブにありません。カードタブに追加してください。
  unknown_outcome_no_guess: 「{value}」は、このカードの成果にありません。成果タブに追加してください。
column:
  card_id: カードのIDです。短い名前なら何でも構いませんが、カードごとに変えてください。
  item: 項目タブにあるIDか表示名を書きます。
  Items.item: 項目の短いIDです。行を追加すると独自の項目を作れます。
  label: 営業担当とメンターに表示する名前です。
  Items.examples: よい質問の例を1行に1つ書きます。聞き逃したときのお手本として表示します。独自の項目には3つ以上必要です。
  Items.counter_examples: 似ていても、この項目の質問ではない発言を1行に1つ書きます。
  industry: お客様の業種です。営業担当に表示されます。
  size: お客様の規模です。営業担当に表示されます。
  title: カードのタイトルです。営業担当に表示されるため、隠す事実は書かないでください。
  language: ja か en です。空の場合はカードの文章から判断します。
  product: 営業担当が売る商材を1行で書きます。営業担当に表示されます。
  company: 架空の会社名です。
  person: 架空の氏名と役職です。
  persona: 性格と話し方です。隠す事実は書かないでください。
  background: 聞かれたら話してよい情報を、お客様の言葉で1行に1文書きます。採点には使いません。
  enabled: FALSE にすると、この行を使いません。空の場合は有効です。
  fact: 隠しておく事実を1〜2文で書きます。
  condition: どう聞かれたら話すかを、普通の言葉で書きます。
  answer: 事実の全体を話すときのお客様のせりふです。空の場合は「事実」の文をそのまま使います。
  first_answer: 最初に話す表向きの答えです。残りは重ねて聞かれたときに話します。
  deflection: 惜しい質問への返事です。事実が分かる内容は書かないでください。
  requires: 先に一部でも話していなければならない項目です。読点か改行で区切ります。
  examples: この事実を話してよい発言を1行に1つ書きます。
  counter_examples: この事実を話してはいけない発言を1行に1つ書きます。
  rule_id: 規則の短いIDです。
  first: 先に来るべきものです。項目か pitch（製品の説明）を書きます。
  then: 後に来るべきものです。項目か pitch（製品の説明）を書きます。
  message: 順序が逆だったときに表示する文です。言語ごとに1行書きます。
  name: 実在の会社名や人名を1行に1つ書きます。カードと営業担当の発言には使えなくなります。
  practice_id: 練習のIDです。変更しないでください。
  row_id: 行のIDです。変更しないでください。
  rep: 練習した人です。
  rep_email: 練習した人のアカウントです。
  started: 商談を始めた日時です（設定したタイムゾーン）。
  ended: 商談が終わった日時です（設定したタイムゾーン）。
  ended_by: 本人の終了、時間切れ、成果への到達、成果なしのどれで終わったかです。
  state: 商談中、未採点、採点済み、発言不足、要確認のいずれかです。
  review_order: 小さい順に確認します。1は要確認、2〜8は相手から話した項目あり、9は本人の申告か判定に迷いあり、10は通常、11は判定なし、12は確認済みです。
  status: この項目の現在の判定です。直すときは、右にある茶色の「修正判定」の列を使ってください。
  evidence: 事実を聞き出した営業担当の発言の番号です。
  first_pitch: 製品の機能や価格を最初に説明した発言の番号です。
  rules: 順序の規則ごとの結果です。
  quotes: 判定の根拠になった発言です。
  draft_comment: 自動で作成した「次に試すこと」です。
  summary: 自動で作成したまとめです。
  reason: 未採点または要確認になった理由です。
  link: この練習の Kikidasu のページです。
  card_version: 練習を始めた時点のカード・項目・規則を示す番号です。
  engine: お客様役と採点に使ったエンジンとモデルです。
  json: 採点結果の全体です（プログラム用）。変更しないでください。
  comment: メンターから本人へのコメントです。
  next_step: メンターが勧める「次に試すこと」です。
  reviewer: 確認した人です。
  reviewed: 確認が終わると TRUE になり、本人に表示されます。
  turn: S は営業担当の発言、C はそれに対するお客様の返事です。
  text: 発言の内容です。
  first_used: この版を最初に使った日時です。
  card: カードの全文と項目・規則です（プログラム用）。変更しないでください。
  kikidasu_says: Kikidasu が書き込みます。この行の直すべき点です。直すと消えます。
  data: "`kikidasu restore` が使うデータです。変更しないでください。"
  stamp: 行のずれや古さを Kikidasu が見つけるための値です。変更しないでください。
  review_state: シートまたはページで確認済みかどうかと、確認した人です。
  review_shown: いま本人に表示しているコメントと「次に試すこと」です（ページで書いたものも含みます）。
  review_message: 修正を反映できなかった理由や、同時編集で置き換えられた文です。
  corrected_status: メンター用。判定を直すときに選びます。「聞き出せた」「一部のみ」には、隣の列に根拠の行も書きます。空にすると自動判定に戻ります。
  corrected_line: メンター用。聞き出した発言の番号です（例：S4）。
  from: 変更前の判定です。
  to: 変更後の判定です。
  line: メンターが指定した発言の番号です。
  who: 変更した人です。
  when: Kikidasu が変更を取り込んだ日時です。
  week: その週の月曜日です。
  missed: この項目を聞き逃した回数です（このブックの練習が対象）。
  volunteered: お客様が自分から話した回数です（このブックの練習が対象）。
  practices: この項目を含む採点済みの練習の数です。
  Overflow.text: セルに入りきらなかった文の続きです。変更しないでください。
  retry_of: やり直しの場合、元の練習と、やり直しを始めた行です。
  opening: お客様から話し始める場合のせりふです。「自動」と書くと、演じ方の指示から作ります。$(rep_name) などの変数を使えます。
  instructions: 外部のモデルへの、演じ方の指示です。隠す事実は書かないでください。変数を使えます。
  calendar: お客様の予定が埋まっている時間です。「月曜」「火曜 午後」「2027-04-14 9:00-11:00」のように1行に1つ書きます。
  context: 連続商談で、前の商談からこのお客様に引き継ぐ内容（なし、要約、追加、両方）です。空欄なら、前のカードの設定に従います。
  extra_context: 「追加」または「両方」のときに引き継ぐ内容を、お客様の言葉で書きます。変数を使えます。
  max_turns: 営業の発言数の上限（1〜50）です。空欄なら config.yaml に従います。
  model_timeout: 外部のモデルの応答を待つ秒数です。
  reply_timeout: お客様が催促するまでの沈黙の秒数（180まで）です。0で無効になります。
  max_silences: 商談を打ち切るまでに、続けて催促する回数です。
  trim_final_reply: TRUE にすると、成果に達したときのお客様の最後の返答を表示しません。
  temperature: 外部のモデルの言い回しの自由度（0〜2）です。
  account: このお客様を演じるアカウント（config.yaml の openai.accounts）です。
  transcription_account: 音声認識のアカウント（config.yaml の voice.accounts）です。browser と書くとブラウザの音声認識を使います。
  speech_hints: 音声認識のアカウントに伝える用語を、読点で区切って書きます。まだ話していない事実にだけ出てくる語は送りません。
  end_of_phrase: ハンズフリーで、話し終わりとみなす無音の秒数です。
  barge_in: TRUE なら、営業が話すとお客様の声が止まります。FALSE なら、その間の発話は無視します。
  filler: 返答を待つ間にお客様が口にする言葉です。「音」と書くと効果音になります。
  outcome: 商談の終わり方の名前で、営業担当に表示されます。default は、上限や障害で終わる場合を表します。
  Outcomes.description: どんなときにこの成果へ向かうかを、普通の言葉で書きます。
  next_card: この成果の次に続くカードのIDです。
  OutcomeData.outcome: このデータが必要な成果の名前です。
  variable: 値を保存する名前です。$(名前) の形で使えます。
  OutcomeData.description: 決めておく内容を普通の言葉で書きます。YYYY-MM-DD のように形式も指定できます。
  example: 値の例です。
  topic: 話題の短い名前です。
  Topics.description: 営業のどんな発言がこの話題に当たるかを、普通の言葉で書きます。
  Topics.card_id: この話題を使うカードです。空欄ならすべてのカードで使います。
  job: この話題でお客様が確かめたいことです。外部のモデル向けです。
  Topics.instructions: この話題での応じ方です。外部のモデル向けです。
  reply: 内蔵エンジンのお客様のせりふです。複数行あれば順に使います。
  actions: お客様が使えるアクションです。check_calendar（予定の確認）や yearly_cost（年額の計算）を書きます。
  Topics.examples: この話題に当たる発言を1行に1つ書きます。内蔵エンジンの精度が上がります。
  Prompts.name: 置き換える指示（お客様、開示判定、採点、要約）です。
  Prompts.text: 外部のモデルに渡す本文です。カードの内容はこの後に付きます。空にするか行を削除すると、既定に戻ります。
  Prompts.card_id: この指示を使うカードです。空欄ならすべてのカードで使います。
  Practices.outcome: 商談が到達した成果です。上限や障害で終わった場合は default です。
  values: 成果のために集めたデータです。
  error: 成果なしで終了した理由です。
  meeting_summary: 商談で話された内容の要約です。
  follows: 連続商談での、1つ前の商談です。
