# Japanese. CLDR gives the marks of a date, the weekdays and the plain names of units.
language: ja

common_words: >-
  円, 込, 終, 検, 営, 続, 関, 様, 歳, 売, 発, 価, 税, 県, 駅, 単, 図, 総

quantities:
  scales: {2: 百, 3: 千, 4: 万, 8: 億, 12: 兆}
  units:
    pp: パーセントポイント, %ポイント, ％ポイント
    $: ドル
    EUR: ユーロ
    CNY: 人民元
    second: 秒間
    minute: 分間
    day: 日間, 営業日
    week: 週
    month: ヶ月, カ月, ヵ月, ケ月, 箇月, ヶ月間, か月間, カ月間
    year: 年間, 歳
    cm: センチ
    m2: 平米, ㎡
    gb: ギガ
  scaled_units:
    "%": {1: 割}
    pp: {-2: ベーシスポイント}
    $: {-2: セント}
    tonne: {6: メガトン, 9: ギガトン}
  not_units: 世紀
  halves: 半
  per: /, ／
  rates:
    month: "/月, ／月"
    year: "/年, ／年"
    day: "/日, ／日"
  rates_before:
    second: 毎秒, 1秒あたり
    minute: 毎分, 1分あたり, 1分間に, 1分間あたり
    hour: 毎時, 1時間あたり, 時給, 時速
    day: 1日あたり, 日額
    month: 月額, 毎月, 月々, 月あたり
    year: 年額, 毎年, 年会費
  rates_touching: {day: "1日, 1日に, 1日最大", week: "週, 週に", month: "月, 月に, 月間", year: "年, 年に, 年間, 年率, 年利"}
  bounds:
    about: 約, およそ, おおよそ, ほぼ, 概ね, だいたい
    over: 少なくとも, 最低
    under: 最大, 最大で, 最長, 最長で
  bounds_after:
    about: 程度, ほど, 前後, くらい, ぐらい, 近く, 弱, 強
    over: 以上, 超, を超え, 余り, を上回
    under: 以下, 未満, を下回
  negative: マイナス, ▲, △
  range_links: から
  ordinal_marks: 第
  ordinal_endings: 位, 番目, つ目, 回目
  decade_endings: 年代
  forms:
    name:
      - (?<![\d.,])[1一][^\d\s、。]{1,6}?(?:あたり|当たり|につき|ごと)
      - (?<![\d.,])1(?:日|人|名|泊|回|個|台|時間|週間|[かヶカ]月)(?=[にで]?\d)
      - 24時間365日
      - (?<![\d.,])[45]\d\d ?エラー
    ordinal: ['\d+[個件人日年泊]目', '(?:毎|翌|当|同|今|来|先)月\d\d?日']
  counted: {words: "ユーザー, アカウント, ライセンス, 件, 人, 名, 個, 台, 店, 社, 回, 枚, 本, 冊, 点, 席, 泊, つ, 倍, 種, 品, 室, 箱"}
  fillers: （税込）, (税込), （税抜）, (税抜), （税別）, (税別)

number_words:
  cardinals: {0: 零, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九}
  articles: 一
  multiples: {10: 十, 100: 百}
  alone: 十, 百, 千
  article_is_one: true
  idioms: {6 month: 半年, "0.5": "半額, 半分"}
  out_of: 分の
  not_numbers: 十分, 万一, 万が一, 四半期, 二重, 千葉, 九州, 四国, 三重, 百貨, 八百屋, 数十, 数百, 数千, 何十, 何百, 何千, 二人三脚, 一つ, 一日中, 一時, 五十音

calendar:
  digits: 〇一二三四五六七八九十
  eras: {1925: 昭和, 1988: 平成, 2018: 令和}
  century_marks: 世紀
  weekdays: {0: 月曜, 1: 火曜, 2: 水曜, 3: 木曜, 4: 金曜, 5: 土曜, 6: 日曜}
  day_groups: {weekdays: "平日, 月〜金, 月～金", weekend: "週末, 土日", all: "毎日, 年中無休"}
  until: から
  am_before: 午前, 朝
  pm_before: 午後, 夜, 夕方
  hour_marks: 時
  not_hour_marks: 時間, 時点
  minute_marks: 分
  half_past: 半
  named_hours: {12: 正午}

labels:
  stop_words: 約, 円, 万, 億, 年, 年度, 以上, 以下, 以内, 場合, 現在, 達し, 記録, 計上, 当社, 同社
  same:
    revenue: 売上高, 売上, 売り上げ, 収益, 営業, 販売
    profit: 利益
    cost: 費用, コスト, 経費
    price: 価格, 料金, 値段
    fee: 手数料, 会費
    total: 合計, 総額, 全体
    average: 平均
    percent: "%, 割合"
    order: 注文, 受注
    customer: 顧客
    user: ユーザー, 利用者
    employee: 従業員, 社員
    store: 店舗
    shipping: 送料, 配送, 発送, 出荷
    return: 返品, 返却
    refund: 返金, 払い戻
    warranty: 保証
    storage: ストレージ, 容量
    discount: 割引
    tax: 消費税, 税金
    growth: 成長
    quantity: 数量
    request: リクエスト
    monthly: 月額, 月間, 月次, 毎月, 月払い
    annual: 年額, 年間, 年次, 年払い
    north: 北部
    south: 南部
    east: 東部
    west: 西部
    target: 目標
    budget: 予算
    forecast: 予測
    actual: 実績
    balance: 残高
    account: アカウント, 口座
    invoice: 請求書
    payment: 支払い, 支払, 返済
    subscription: サブスクリプション
    plan: プラン
    trial: トライアル, 試用
    seat: シート, 座席, ライセンス
    limit: 上限, 制限
    minimum: 最低, 最小
    maximum: 最大
    free: 無料, フリー
    express: 速達, お急ぎ, エクスプレス, お急ぎ便
    standard: 標準, 通常, スタンダード
    international: 海外, 国際
    domestic: 国内
    purchase: 購入
    product: 製品, 商品
    item: 品目
    stock: 在庫
    supplier: 仕入先
    category: カテゴリ
    region: 地域
    country: 国別
    city: 都市
    channel: チャネル
    department: 部門, 部署
    campaign: キャンペーン
    click: クリック
    visit: 訪問
    visitor: 訪問者
    session: セッション
    conversion: コンバージョン
    churn: 解約率
    signup: 登録
    subscriber: 加入者
    member: 会員
    active: アクティブ
    new: 新規
    ticket: チケット
    response: 応答, 返信
    resolved: 解決
    error: エラー
    latency: レイテンシ
    uptime: 稼働率
    file: ファイル
    size: サイズ
    weight: 重量, 重さ
    length: 長さ
    width: 横幅
    height: 高さ
    speed: 速度
    capacity: 定員
    temperature: 温度
    battery: バッテリー, 電池
    filter: フィルター
    device: デバイス, 端末
    password: パスワード
    character: 文字
    backup: バックアップ
    project: プロジェクト
    team: チーム
    contract: 契約
    cancellation: キャンセル, 解約, 取消
    notice: 予告
    deadline: 期限
    interest: 金利, 利息
    loan: ローン, 融資
    deposit: 保証金, 預金
    transfer: 振込, 送金, 振り込
    withdrawal: 出金, 引き出し
    card: カード
    transaction: 取引
    insurance: 保険
    deductible: 免責
    salary: 給与
    bonus: 賞与, ボーナス
    vacation: 休暇, 有給, 年休
    parental: 育児
    overtime: 残業
    meal: 食事
    travel: 出張
    rent: 家賃
    room: 客室, 部屋
    breakfast: 朝食
    booking: 予約
    flight: フライト
    baggage: 手荷物, 荷物
    guest: ゲスト
    adult: 大人
    child: 子供, 子ども
    patient: 患者
    dose: 用量
    student: 学生
    population: 人口
    point: ポイント
    rating: 評価
    share: シェア
    market: 市場
    cash: 現金
    debt: 負債
    loss: 損失
    electronic: 家電
    clothing: 衣料
    furniture: 家具
    food: 食品
    mobile: モバイル
    online: オンライン
    central: 中部
    business: ビジネス, 法人
    enterprise: エンタープライズ
    basic: ベーシック
    starter: スターター
    pro: プロプラン, プロ
    premium: プレミアム
    tokyo: 東京
    osaka: 大阪
    nagoya: 名古屋
    fukuoka: 福岡
    sapporo: 札幌
    yokohama: 横浜
    kyoto: 京都
    kobe: 神戸
    sendai: 仙台
    hiroshima: 広島
    hokkaido: 北海道
    okinawa: 沖縄
    kanto: 関東
    kansai: 関西
    kyushu: 九州
    income: 収入, 所得
    spend: 支出
    surcharge: 追加料金, 割増
    penalty: 違約金
    rate: 率
    installment: 分割
    due: 期日
    overdue: 延滞
    credit: クレジット
    principal: 元金
    mortgage: 住宅ローン
    saving: 貯蓄, 節約
    pension: 年金
    coverage: 補償
    claim: 保険金
    exchange: 交換
    renewal: 更新料
    expiry: 失効, 有効期限, 満了
    valid: 有効
    term: 契約期間
    duration: 所要時間
    start: 開始
    end: 終了
    next: 次回, 次の
    previous: 前年, 前月, 前回, 前期
    last: 最終, 直近
    current: 現行
    remaining: 残り
    used: 使用済
    usage: 使用量, 利用量
    available: 利用可能, 空き
    included: 含ま, 含む
    extra: 追加
    pending: 保留, 未処理
    closed: クローズ
    completed: 完了
    failed: 失敗
    approval: 承認
    late: 遅刻
    delay: 遅延, 遅れ
    scheduled: 定刻, 予定
    estimated: 見込み, 推定
    departure: 出発
    arrival: 到着
    boarding: 搭乗
    gate: 搭乗口, ゲート
    cabin: 機内持ち込み
    checked: 受託, 預け
    passenger: 乗客
    train: 列車, 電車
    fare: 運賃
    trip: 旅行
    car: 車両, 自動車
    driver: 運転者, ドライバー
    parking: 駐車
    fuel: 燃料
    distance: 距離
    range: 航続
    pickup: 集荷, 受け取り
    parcel: 小包
    delivery: 配達, お届け
    warehouse: 倉庫
    reorder: 発注点, 再発注
    hotel: ホテル, 宿泊
    night: 泊
    pet: ペット
    cleaning: 清掃, 掃除
    dinner: 夕食
    lunch: 昼食, ランチ
    single: シングル
    double: ダブル
    family: 家族, ファミリー
    senior: シニア
    age: 年齢
    participant: 参加者
    meeting: 会議, ミーティング
    recording: 録画, 録音
    call: 通話
    message: メッセージ
    email: メール
    data: データ
    download: ダウンロード, 下り
    upload: アップロード, 上り
    retention: 保存期間, 保持, 保管
    deleted: 削除
    attempt: 試行
    locked: ロック
    reset: リセット, 初期化
    login: ログイン
    link: リンク
    update: アップデート
    installation: 設置, 工事
    activation: 開通
    support: サポート
    priority: 優先度
    critical: 重大, 緊急
    incident: 障害, インシデント
    downtime: 停止時間
    maintenance: メンテナンス, 点検
    repair: 修理
    replace: 取り替え
    charge: 充電
    power: 出力, 消費電力
    energy: 電力, 電気
    water: 水道
    tank: タンク
    screen: 画面
    memory: メモリ
    noise: 騒音, 運転音
    depth: 奥行
    area: 面積
    load: 荷重
    part: 部品
    appointment: 診察
    doctor: 医師
    tablet: 錠
    dental: 歯科
    sick: 病気, 病欠
    leave: 休業
    probation: 試用期間
    remote: 在宅, リモート
    office: オフィス, 出社
    shift: シフト
    training: 研修
    course: 講座, コース
    class: 授業, クラス
    exam: 試験
    tuition: 授業料, 学費
    book: 書籍
    allowance: 手当
    commission: 歩合
    manager: 上司, マネージャー
    headcount: 人員
    hire: 採用
    role: 求人, ポジション
    attrition: 離職
    engineering: エンジニアリング, 開発
    finance: 財務, 経理
    marketing: マーケティング
    operation: オペレーション, 運用
    legal: 法務
    research: 研究
    production: 生産
    plant: 工場
    defect: 不良
    line: ライン
    site: 拠点
    branch: 支店
    deal: 商談, 案件
    won: 成約
    lost: 失注
    lead: リード
    impression: 表示回数, インプレッション
    view: 閲覧, 再生
    page: ページ
    bounce: 直帰
    open: 開封, 未解決
    sent: 送信, 配信
    unsubscribe: 配信停止
    search: 検索
    organic: オーガニック, 自然検索
    social: ソーシャル
    direct: ダイレクト, 直接
    referral: 紹介
    ad: 広告
    cart: カート
    coupon: クーポン
    gift: ギフト
    reward: 特典
    tier: ランク
    review: レビュー
    score: スコア
    satisfaction: 満足度
    complaint: 苦情
    survey: アンケート
    wait: 待ち時間
    processing: 処理
    occupancy: 稼働, 入居率
    median: 中央値
    peak: ピーク
    threshold: しきい値
    quota: クォータ
    daily: 日次
    weekly: 週次
    weekend: 週末
    holiday: 祝日
    fixed: 固定
    variable: 変動
    personal: 個人
    asset: 資産
    equity: 純資産
    dividend: 配当
    fund: ファンド
    investment: 投資
    gross: 粗利
    margin: 利益率, マージン
    foreign: 外貨
    overdraft: 当座貸越
    instant: 即時
    overnight: 翌日
    economy: エコノミー
    small: 小型
    medium: 中型
    large: 大型
    gold: ゴールド
    silver: シルバー
    platinum: プラチナ
    plus: プラス
    lite: ライト
    compact: コンパクト
    desktop: デスクトップ
    laptop: ノートパソコン
    phone: 電話, スマートフォン
    headphone: ヘッドホン, イヤホン
    keyboard: キーボード
    mouse: マウス
    monitor: モニター
    cable: ケーブル
    printer: プリンター
    camera: カメラ
    chair: 椅子, チェア
    desk: デスク
    lamp: ランプ
    shoe: 靴, シューズ
    jacket: ジャケット
    bike: 自転車
    coffee: コーヒー
    drink: 飲料, ドリンク
    toy: 玩具, おもちゃ
    beauty: 美容, 化粧品
    garden: 園芸
    kitchen: キッチン
    home: ホーム, 自宅
    sport: スポーツ
    accessory: アクセサリー
    software: ソフトウェア
    hardware: ハードウェア
    retail: 小売
    wholesale: 卸売
    partner: パートナー
    rain: 降水, 雨
    wind: 風速
    humidity: 湿度
  periods: {q1: 第一四半期, q2: 第二四半期, q3: 第三四半期, q4: 第四四半期, h1: "上半期, 上期", h2: "下半期, 下期"}

claims:
  unconfirmed_notice: "注：次の数値は出典で確認できませんでした：{figures}。"
  more_figures: "{figures}など"
  disagreement_notice: "注：出典の間に食い違いがあります。データベースと文書で数値が異なります。"
  cues:
    conjunction: および, 及び, または, そして, しかし, 一方, ですが, ましたが, ので, 次いで
    link: で, に, のうち, につき
    baseline: 前年の, 前月の, 前期の, 従来の
    level: 到達
    respectively: それぞれ
    rise: 増, 増加, 上昇, 伸び, 成長, 上回, 多い, 多く, 高い, 高く, アップ, 値上, 増え, 拡大, 上がり, 上がっ
    fall: >-
      減, 減少, 低下, 下落, 下回, 少ない, 少なく, 低い, 低く, ダウン, 値下, 縮小, 安く, 減り, 減っ, 落ち込, マイナス,
      下がり, 下がっ
    loss: 損失, 赤字
    gain: 利益, 黒字
    neutral: 減価償却
    sum: >-
      合計, 合わせ, 総額, 総数, 全体, 累計, 計, 小計, 込み, 全部, 通算, となり, 増し, 加え, 含め, 加算, 足す, 足し,
      上乗せ, プラス, 併せ, あわせ, トータル, 総計, 両方, となります
    average: 平均
    difference: >-
      差, 差額, 残, あと, 追加, 不足, 節約, お得, 安く, 多い, 多く, 少ない, 上回, 下回, 超過, 差し引, 除く, 利益, 遅れ,
      返金, 引き, 引いた, 引く, 割安, 割高, 高く, 高い, 安い, 低い, 足り, 余裕, 届か, 未払, 負担, 短縮, 早く, 遅く,
      開き, 残り
    change: 変化, 増減, 成長率, 伸び率, 前年比, 前年同期比, 前月比, 前期比, 前週比, 改善, 割引, お得
    share: 割合, 比率, 構成比, シェア, 占め, 率, のうち, 全体の, 相当, 達成, 進捗, 消化, あたる, 当たる
    ratio: 倍, 比率, 回転, 倍増
    each: あたり, 当たり, につき, ごと, 平均, 換算, 単価, 実質, 1人, 一人, 1件, 割る, 割り
    product: >-
      合計, 総額, 料金, 費用, 支払, 請求, になります, となります, かかり, 手数料, 分で, となり, 相当, 分の, 換算,
      受け取, 貯ま, 付与, 還元, かかる
    discount: 割引, 引き, オフ, 値引, クーポン, 適用後, 税抜
    surcharge: 税, 税込, 手数料, 割増, 利息, 込み, 値上, 増し, 別途
    compound_growth: cagr, 年平均成長率, 年率
    elapsed: 前, 後, 以来, まで, 期限, 期日, 残り, あと, 経過, 終了, 満了, 以内, 到着, 届, 更新, 間, 遅れ
    top: トップ, 上位, 下位, ベスト
    advice: おすすめは, お勧めは, 念のため, よろしければ, 必要であれば, ご希望であれば, 提案
    supposition: もし, 仮に, 例えば, たとえば, このペース
    yardstick: >-
      ベンチマーク, 一般的に, 健全, 理想, 一般的な, 一般に, ことが多, 相場, と言われ, 業界平均, 業界標準, 業界では,
      一般には, とされ, 通常は
    pointer: >-
      ステップ, 手順, オプション, 質問, 図, 表, バージョン, 方法, トップ, 上位, 資料, 出典, http, エラー, エラーコード,
      ステータスコード
    about_the_answer: 文字, 文で, 桁
    closed: 休業, 定休, 休み, 休館
    exception: を除く, を除き, 以外
    plus: 足す, プラス
    minus: 引く
    times: 掛ける, かける, x
    divided_by: 割る
    equals: イコール
    future: 来期, 来年, 今後
    speech: によると, によれば
    remark: により, のため, を背景に
    part_of: うち
    earning: 売り上げ, 稼
    whole_year: 年間, 通期, 通年
    earlier: 前
    suggestion: >-
      おすすめ, お勧め, お薦め, 推奨, とよい, と良い, といい, いかがでしょう, ご連絡ください, お知らせください,
      念のため, 提案, ましょうか, と安心, が安心, と便利, と効果的, 余裕を, みてください, みましょう, ご検討, 方がよい,
      ほうがよい, 方が良い, お試しください, 目安に, 目標に, を目指, 見ておく, みておく, 無難, 望ましい, が理想,
      てはいかが, てもよい, ても良い, のも手, のも一つ, から始め, ましょう, おくと, 試して, 検討
    out_of: /
    no_answer: >-
      見つかりません, わかりません, 分かりません, 記載がありません, 記載されていません, 情報がありません, 申し訳, お気軽に,
      お知らせください
    loosely: 通常, 基本的に, によって, 頃
    company: 株式会社, グループ, 当社, 報告書
    quarter: 四半期
    every: すべて, 全て
    whole: 合計, 総額, 総数, 全体, 全部, 合わせ, 総計, トータル
    reference: 予算, 目標, 計画, 予測, 前年, 前月, 前期, 昨年
    asks_advice: べき, どうすれば, どうしたら, おすすめ, お勧め, アドバイス, コツ, 提案, アイデア, 改善するには
  columns:
    money: 売上, 収益, 利益, 費用, 価格, 金額, 残高, 料金, 給与, 予算, 単価
    count: 件数, 数量, 人数, 個数, 台数
    percent: パーセント, ％
    ratio: 率, 割合, 構成比, 前年比
    identifier: 番号, コード, 順位
    date: 日付, 日時, 期日
    year: 年度
    quarter: 四半期
    month: 年月
    hour: 時刻
    currency: 通貨
    thousands: 千円
    ten_thousands: 万円, 万人, 万件, 万ドル
    millions: 百万円, 百万ドル
    hundred_millions: 億円, 億ドル
    billions: 十億円
    per_day: 日額, 1日あたり
    per_week: 毎週
    per_month: 月額, 毎月, 月々, 月払い
    per_year: 年額, 毎年, 年間, 年払い
  scale_notes:
    1000: 単位：千円, 単位:千円
    10000: 単位：万円, 単位:万円, （万円）, (万円)
    1000000: 単位：百万, 単位:百万
    100000000: 単位：億, 単位:億, （億円）, (億円)
  measures:
    fillers: 四半期, 会社, 当社, 報告書, 文書, データベース, 結果
    same:
      growth: 増加, 減少, 上昇, 低下

citations:
  nouns: 出典, 出所, 参照, 参考, 引用元, 情報源, ソース, 資料, 文書, ドキュメント, 参考資料, 参照元
  doubtful_nouns: 参考
  not_after_number: 件, 点, 部, 枚, つ, 年, 日, 回
  line_labels: 出典, 出所, 引用元, 情報源, 参照元
  list_headings: 出典, 参考文献, 参考資料, 参照, 引用元, 情報源
  and_words: と, および, 及び
  pages_after: ページ, 頁
  number_marks: 第
  attributes: "出典:, 参照:"
  reports: によると, によれば, に記載, に基づ, を参照, では
  document_kinds: マニュアル, ハンドブック, 規約, 規則, 規程, 規定, ポリシー, 報告書, ガイド, 手順書
  not_titles: なし, 不明, お客様
  remarks: 注, 注意, 重要, 省略, 削除, 必須, 任意
  source_kinds: {sql: データベース, web: "ウェブ, ウェブ検索, web検索", tool: ツール, document: ナレッジベース}

disclosure:
  terms:
    data: データ|情報|価格|料金|数値|数字|金額|値|結果|在庫|レート|内容|回答
  stale:
    - words: キャッシュされ, キャッシュデータ, キャッシュ値, キャッシュ情報, キャッシュから, キャッシュの, キャッシュ済, キャッシュを使, キャッシュに基, キャッシュです, キャッシュを表示
    - {words: "古い, 古く", near: <data>|可能性|かもしれ}
    - {words: 期限切れ, near: '<data>[はが]期限切れ'}
    - words: 過去の, 以前の, 少し前の, 以前に取得, 前回取得, 最後に取得, 最後に確認
      near: (?:過去の|前の|(?:取得|確認)(?:した|時の|できた))<data>
    - {words: "変更されて, 変わって, 変動して, 異なる, 異なって", near: '(?:現在|その後|最新|すでに).*(?:可能性|かもしれ|場合があ)|<data>.*ている(?:可能性|かもしれ)'}
    - words: 更新に失敗, 取得に失敗
  not_current:
    words: 最新, リアルタイム, 更新, 現在の
    patterns:
      - (?:最新|リアルタイム)(?:の(?:<data>|もの)|<data>)?(?:では|で|じゃ|とは限ら|とは限り)(?:ない|なく|ありません|ません)
      - (?:最新|リアルタイム)の?<data>(?:[はをが]|には?)(?:取得|確認|反映|アクセス)(?:でき|して|されて)い?(?:ません|な)
      - 更新(?:されてい|でき)(?:ません|な)
      - 最新(?:の<data>)?(?:である(?:こと|か)|かどうか)[はを]?(?:保証|確認)でき(?:ません|な)
      - (?:最新|現在)の(?:状況|状態|<data>)[をが]反映(?:して|されて)い(?:ません|な)
  sample:
    - {words: "サンプル, テスト, ダミー, デモ, 架空, 模擬, モック", near: '(?:サンプル|テスト|ダミー|デモ|架空|模擬|モック)用?の?<data>|<data>は.{0,8}(?:サンプル|ダミー|架空)'}
    - {words: "例です, 一例, 例示", near: '<data>は(?:あくまで|すべて|単なる)?一?例'}
  not_real:
    words: 実際, 実データ
    patterns: ['(?:実際の<data>|実データ)では(?:ありません|な)']
  labels: サンプル
  denied_after: "[^、。が]{0,10}(?:では(?:ありません|ない|なく|ございません)|じゃ(?:ありません|ない)|(?:使用し|使っ|利用し|含まれ|含ん|用い|なっ)[てで](?:い|おり)(?:ません|ない)\
    |[はも](?:ありません|ない|除外|破棄)|ですか)|(?:て(?:い|おり)|あり)ません|(?:てい)?ない"
  machinery: (?:ブラウザ|アプリ|端末|画像).{0,8}
  other_thing: .{0,8}(?:削除|クリア|消去|ダウンロード)
  dated_before: (?:更新日?|取得日?|基準日|<data>は)[時:： はが、]{0,4}
  dated_after: '[^、。]{0,8}(?:時点|現在|に取得|に更新|に収集|の<data>|のもの)'
  ago_after: 前
  few: 数
  yesterday: 昨日
  last: {week: 先週, month: 先月, year: "昨年, 去年"}

notices:
  failed: 注：この回答は自動チェックに合格しませんでした。
  sample: 注：この回答はサンプルデータを使用しています。実際のデータではありません。
  stale: 注：この回答のデータは古い可能性があります。
  stale_since: 注：この回答のデータは{date}時点のもので、古い可能性があります。
  date_and_time: "{date} {time} UTC"

sentences:
  not_abbreviations: []

questions:
  openings:
    - 'どの|どちら|いつ'
    - '.*(?:ご覧になり|表示し)ますか'
  lead_ins:
    - '.*とは$'
  requests:
    - '[^、。]*(?:でしょう|です|ます)か。$'
    - '[^、。]*(?:指定して|教えて)ください'
  courtesies:
    - 'はい|承知しました|かしこまりました|もちろんです|すみません|恐れ入りますが|確認ですが|確認させてください'
  examples:
    - '(?:例えば|たとえば).*(?:または|や|など)'
  disguised_claims:
    - 'ご存[じ知]'

phones:
  cues: 電話, 電話番号, 携帯, 携帯番号, 連絡先, フリーダイヤル, ファックス
  fillers: は, 番号

examples:
  quantities:
    月980円: 980 JPY /month
    先月980円: 980 JPY
    980円（税込）/月: 980 JPY /month
    令和6年: "2024"
    半年: 6 month
    1日あたり500円: 500 JPY /day
    8月より: ""
    65歳: 65 year
    店舗数は99です: "99"
    550万円: 5500000 JPY
    1億2,500万円: 125000000 JPY
    三百五十件: "350"
    3割: 30 %
    2時間30分: 150 minute
    月額980円: 980 JPY /month
    一般的には十分です: ""
  dates: {令和6年4月1日: 2024-04-01, 2024年1月27日: 2024-01-27}
  clocks: {午後5時30分: "17:30", 18時半: "18:30"}
  invented_source: [返品は30日以内です（出典：ハンドブック）。, 資料7によると、送料は無料です。]
  no_source: [資料3点をお送りします。]
  stale:
    - この価格は最新ではない可能性があります。
    - 2026年3月10日時点の価格です。
    - 3日前に取得したデータです。
    - 最新の情報であることは保証できません。
    - 前回取得時の価格です。
  not_stale:
    - これは古いデータではありません。
    - キャッシュされたデータは使用していません。
    - データはキャッシュされていません。
    - 古いデータは除外しました。
  sample: [これはサンプルデータです。]
  not_sample: [これはサンプルデータではありません。]
  clarifying: ["承知しました。どの期間のことでしょうか。"]
  not_clarifying: ["北部が最も売れましたが、詳細をご覧になりますか？"]
