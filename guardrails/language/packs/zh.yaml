# Chinese, simplified and traditional. CLDR gives the marks of a date, the months, the weekdays and the plain names of units.
language: zh

common_words: >-
  的, 是, 了, 在, 为, 為, 们, 这, 這, 个, 亿, 元, 共, 有, 您, 于, 与, 门, 额,
  来, 据, 页, 说, 时, 总, 单, 价, 约, 请, 吗, 无, 过, 币, 销, 长

quantities:
  scales: {2: 百, 3: 千, 4: "万, 萬", 8: "亿, 億"}
  units:
    pp: 百分点, 个百分点, 個百分點
    $: 美元, 美金
    EUR: 欧元, 歐元
    GBP: 英镑, 英鎊
    JPY: 日元, 日圓
    CNY: 元, 块, 块钱, 人民币, 元人民币
    minute: 分钟, 分鐘
    hour: 小时, 小時
    day: 天, 日, 工作日, 自然日
    week: 周, 週, 星期
    month: 个月, 個月, 个多月
    year: 岁, 歲, 周岁
    km: 公里, 千米
    kg: 公斤, 千克
    kw: 千瓦
    kwh: 千瓦时
    m2: 平米
    km2: 平方千米
    tonne: 吨
  scaled_units:
    "%": {1: 成}
    pp: {-2: "基点, 个基点"}
    $: {-2: 美分}
  units_before: {"%": 百分之, CNY: 人民币}
  not_units: 分, 时, 時
  fillers: 个, 個, 多, 余
  halves: 半
  compound_units: {minute: 分, hour: "小时, 小時", month: 月}
  per: /, ／, 每
  rates:
    month: "/月, ／月, 每月, 一个月"
    year: "/年, ／年, 每年"
    day: "/天, ／天, 每天"
  rates_before:
    second: 每秒
    minute: 每分钟, 每分鐘
    hour: 每小时, 每小時, 时速
    day: 每天, 每日, 日均
    week: 每周
    month: 每月, 每个月, 月费, 月付, 月卡, 月租, 月供, 月薪, 月均, 每個月, 月費
    year: 每年, 年费, 年付, 年卡, 年薪, 年費
  bounds:
    about: 约, 約, 大约, 大約, 大概, 近, 将近, 接近, 约为, 约有, 约合, 约占
    over: 超过, 超過, 超过了, 至少, 多于, 高于, 逾, 不少于, 不低于
    under: 不到, 不足, 少于, 低于, 最多, 至多, 不超过, 最高, 最高可达
  bounds_after:
    about: 左右, 上下
    over: 以上, 多, 余, 及以上
    under: 以下, 及以下
  negative: 负, 負, 零下
  range_links: 至, 到
  choice_links: 或
  ordinal_marks: 第
  tenths_to_pay: 折
  decade_endings: 年代
  forms:
    name: ['7 ?[×xX*] ?24', '(?<![\d.,])[45]\d\d ?[错錯][误誤]', '[一二三四五六七八九十]+世(?![纪紀])']
    ordinal: ['[每次当本下上]月\d\d?[日号號]']
  counted: {words: "个, 個, 家, 人, 名, 位, 件, 台, 次, 笔, 单, 条, 项, 张, 份, 本, 辆, 种, 座, 场, 倍, 所, 间, 支"}

number_words:
  cardinals: {2: "二, 两, 兩", 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九}
  articles: 一
  multiples: {10: 十, 100: 百}
  alone: 十
  links: 零
  article_is_one: true
  idioms: {
    6 month: 半年, 0.5 month: 半个月, 30 minute: "半小时, 半个小时", 15 minute: 一刻钟, "0.5": "一半, 半价", 5 %: 九五折,
    10 %: 九折, 12 %: 八八折, 15 %: 八五折, 20 %: 八折, 25 %: 七五折, 30 %: 七折, 40 %: 六折, 50 %: 五折}
  out_of: 分之
  point: 点
  not_numbers: >-
    十分, 万一, 百分之, 百分点, 十字, 二手, 四周, 数十, 几十, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 周一, 周二, 周三, 周四, 周五,
    周六, 一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月, 二次, 两者, 一度, 一成不变, 一块, 一时, 双十一

calendar:
  digits: 〇一二三四五六七八九十
  century_marks: 世纪, 世紀
  marks: {day: "号, 號"}
  weekdays: {0: "周一, 週一", 1: "周二, 週二", 2: "周三, 週三", 3: "周四, 週四", 4: "周五, 週五", 5: "周六, 週六", 6: "周日, 週日, 星期天"}
  day_groups: {weekdays: 工作日, weekend: "周末, 週末", all: "每天, 每日"}
  until: 至, 到
  am_before: 上午, 早上, 凌晨, 早, 早晨
  pm_before: 下午, 晚上, 傍晚, 晚, 晚间
  hour_marks: 点, 點, 时, 時
  minute_marks: 分
  half_past: 半

labels:
  stop_words: >-
    的, 了, 是, 在, 为, 和, 与, 及, 有, 共有, 约, 大约, 元, 万, 亿, 年, 个, 您, 我们, 可以, 达到, 其中, 目前, 请, 请问,
    您的, 你, 我, 多少, 需要, 为您, 如果, 即, 则, 也, 还, 每, 吗, 呢, 达, 实现, 录得, 取得, 共计, 公司
  same:
    revenue: 收入, 营收, 销售额, 营业额, 营业收入, 销售, 销量
    profit: 利润, 盈利
    cost: 成本, 费用, 支出
    price: 价格, 售价
    fee: 手续费, 收费, 服务费
    total: 总计, 合计, 总共, 总额
    average: 平均
    percent: "%, 百分比"
    order: 订单
    customer: 客户, 顾客
    user: 用户
    employee: 员工
    store: 门店, 店铺
    shipping: 运费, 配送, 发货, 邮费, 包邮, 快递
    return: 退货, 退回
    refund: 退款, 退还
    warranty: 保修, 质保
    storage: 存储
    discount: 折扣
    tax: 税费, 增值税
    growth: 增长
    quantity: 数量
    request: 请求
    monthly: 月费, 每月, 月度, 月卡, 月付
    annual: 年费, 每年, 年卡, 年付
    north: 北部, 北区, 华北
    south: 南部, 南区, 华南
    east: 东部, 东区, 华东
    west: 西部, 西区, 华西
    target: 目标
    budget: 预算
    forecast: 预测
    actual: 实际
    balance: 余额
    account: 账户, 账号
    invoice: 发票, 账单
    payment: 付款, 支付, 还款, 已付, 缴费
    subscription: 订阅
    plan: 套餐, 方案
    trial: 试用
    seat: 席位, 座位
    limit: 上限, 限制, 限额
    minimum: 最低, 最小
    maximum: 最高, 最大
    free: 免费
    delivery: 送达, 派送
    express: 加急, 特快
    standard: 标准, 普通
    international: 国际
    domestic: 国内
    purchase: 购买
    product: 产品, 商品
    item: 物品
    stock: 库存, 存货
    supplier: 供应商
    category: 类别, 品类
    region: 地区, 区域
    country: 国家
    city: 城市
    channel: 渠道
    department: 部门
    campaign: 活动
    click: 点击
    visit: 访问
    visitor: 访客
    session: 会话
    conversion: 转化
    churn: 流失
    signup: 注册
    subscriber: 订户
    member: 会员
    active: 活跃
    new: 新增
    ticket: 工单
    response: 响应, 回复
    resolved: 解决
    error: 错误
    latency: 延迟
    uptime: 可用性
    file: 文件
    size: 大小, 尺寸
    weight: 重量
    length: 长度
    width: 宽度
    height: 高度
    speed: 速度
    capacity: 容量
    temperature: 温度
    battery: 电池
    filter: 滤网, 滤芯
    device: 设备
    password: 密码
    character: 字符
    backup: 备份
    project: 项目
    team: 团队
    contract: 合同
    cancellation: 取消, 退订
    notice: 通知
    deadline: 期限
    renewal: 续费, 续订, 续约
    interest: 利率, 利息
    loan: 贷款
    deposit: 押金, 存款
    transfer: 转账, 汇款
    withdrawal: 取款, 提现, 取现
    card: 银行卡
    transaction: 交易
    insurance: 保险
    deductible: 免赔额
    salary: 工资, 薪资
    bonus: 奖金
    vacation: 年假, 休假, 假期
    parental: 育儿
    overtime: 加班
    meal: 餐费
    travel: 差旅
    rent: 租金
    room: 房间
    breakfast: 早餐
    booking: 预订
    flight: 航班
    baggage: 行李, 行李箱
    guest: 客人
    adult: 成人
    child: 儿童
    patient: 患者
    dose: 剂量
    student: 学生
    population: 人口
    point: 积分
    rating: 评分
    share: 份额, 占比
    market: 市场
    cash: 现金
    debt: 负债
    loss: 亏损
    electronic: 电子产品
    clothing: 服装
    furniture: 家具
    food: 食品
    mobile: 移动端
    online: 线上
    central: 中部
    america: 美洲
    business: 商业版, 商务
    enterprise: 企业版
    basic: 基础版
    starter: 入门版
    pro: 专业版
    premium: 高级版
    beijing: 北京
    shanghai: 上海
    guangzhou: 广州
    shenzhen: 深圳
    chengdu: 成都
    hangzhou: 杭州
    wuhan: 武汉
    nanjing: 南京
    chongqing: 重庆
    tianjin: 天津
    taipei: 台北
    sold: 售出, 卖出
    income: 所得
    expense: 开支, 报销
    spend: 花费, 消费
    surcharge: 附加费
    penalty: 违约金, 罚款, 滞纳金
    rate: 率
    installment: 分期
    due: 应付, 到期日
    overdue: 逾期
    credit: 信用
    principal: 本金
    mortgage: 房贷
    saving: 储蓄, 节省
    pension: 养老金
    coverage: 保障, 保额
    claim: 理赔
    exchange: 换货, 汇率
    expiry: 过期, 到期, 失效
    valid: 有效
    term: 合约期
    duration: 时长
    start: 开始
    end: 结束
    next: 下次, 下一
    previous: 上年, 去年, 上月, 上期
    last: 最后, 上次
    current: 当前
    remaining: 剩余, 还剩
    used: 已用, 已使用
    usage: 用量, 使用量
    available: 可用
    included: 包含, 包括
    extra: 额外, 超出
    pending: 待处理
    closed: 关闭
    completed: 完成
    failed: 失败
    approval: 审批, 批准
    late: 迟到
    delay: 延误, 晚点
    scheduled: 计划, 原定
    estimated: 预计
    departure: 出发, 起飞, 发车
    arrival: 到达, 抵达
    boarding: 登机
    gate: 登机口
    cabin: 随身
    checked: 托运
    passenger: 乘客, 旅客
    train: 列车, 火车
    fare: 票价
    trip: 行程
    car: 车辆, 汽车
    driver: 司机, 驾驶员
    parking: 停车
    fuel: 燃油
    distance: 距离, 里程
    range: 续航
    pickup: 取件, 自提
    parcel: 包裹
    warehouse: 仓库
    reorder: 补货
    hotel: 酒店, 住宿
    night: 晚
    pet: 宠物
    cleaning: 清洁, 清洗
    dinner: 晚餐
    lunch: 午餐
    single: 单人
    double: 双人
    family: 家庭
    senior: 老人, 老年
    age: 年龄
    participant: 参与者, 参会
    meeting: 会议
    recording: 录制
    call: 通话, 调用
    message: 消息, 短信
    email: 邮件
    data: 数据, 流量
    download: 下载, 下行
    upload: 上传, 上行
    retention: 保留, 留存
    deleted: 删除
    attempt: 尝试
    locked: 锁定
    reset: 重置
    login: 登录
    link: 链接
    update: 更新
    installation: 安装
    activation: 激活, 开通
    support: 客服
    priority: 优先级
    critical: 严重, 紧急
    incident: 故障
    downtime: 停机
    maintenance: 维护, 保养
    repair: 维修
    replace: 更换
    charge: 充电
    power: 功率
    energy: 电量, 用电
    water: 用水
    tank: 水箱
    screen: 屏幕
    memory: 内存
    noise: 噪音
    depth: 深度
    area: 面积
    load: 承重, 负载
    part: 零件, 配件
    appointment: 预约
    doctor: 医生
    tablet: 药片
    dental: 牙科
    sick: 病假
    leave: 请假
    remote: 远程, 居家
    office: 办公室
    shift: 班次
    training: 培训
    course: 课程
    class: 班级
    exam: 考试
    tuition: 学费
    book: 图书
    allowance: 补贴, 津贴
    commission: 佣金
    manager: 经理, 主管
    headcount: 人数
    hire: 招聘, 入职
    role: 职位, 岗位
    attrition: 离职
    engineering: 工程, 研发
    finance: 财务
    marketing: 营销, 市场部
    operation: 运营
    legal: 法务
    research: 研究
    production: 生产, 产量
    plant: 工厂
    defect: 缺陷, 次品
    line: 产线
    site: 站点
    branch: 分店, 分行
    deal: 商机
    won: 赢单, 成交
    lost: 丢单
    lead: 线索
    impression: 曝光, 展示
    view: 浏览, 播放
    page: 页面
    bounce: 跳出
    open: 打开, 未结
    sent: 发送
    search: 搜索
    organic: 自然流量
    social: 社交
    direct: 直接
    referral: 推荐奖励
    ad: 广告
    cart: 购物车
    coupon: 优惠券
    gift: 礼品
    reward: 奖励
    tier: 等级
    review: 评价, 评论
    score: 得分
    satisfaction: 满意度
    complaint: 投诉
    survey: 问卷
    wait: 等待
    processing: 处理
    occupancy: 入住率
    median: 中位数
    peak: 峰值, 高峰
    threshold: 阈值, 门槛
    quota: 配额
    daily: 每日
    weekly: 每周
    weekend: 周末
    holiday: 节假日
    fixed: 固定
    variable: 浮动
    personal: 个人
    asset: 资产
    equity: 权益
    dividend: 股息, 分红
    fund: 基金
    investment: 投资
    operating: 经营
    net: 净
    gross: 毛利
    margin: 利润率
    foreign: 境外, 外币
    overdraft: 透支
    instant: 即时, 实时
    overnight: 次日
    economy: 经济舱
    small: 小型, 小号
    medium: 中型, 中号
    large: 大型, 大号
    gold: 金卡, 黄金
    silver: 银卡, 白银
    platinum: 白金, 铂金
    lite: 轻量版
    compact: 紧凑型
    desktop: 桌面端
    laptop: 笔记本
    phone: 手机, 电话
    headphone: 耳机
    keyboard: 键盘
    mouse: 鼠标
    monitor: 显示器
    cable: 数据线
    printer: 打印机
    camera: 相机
    chair: 椅子
    desk: 书桌
    lamp: 台灯
    shoe: 鞋
    jacket: 夹克, 外套
    bike: 自行车
    coffee: 咖啡
    drink: 饮料
    toy: 玩具
    beauty: 美妆
    garden: 园艺
    kitchen: 厨房
    home: 家居
    sport: 运动, 体育
    accessory: 配饰
    software: 软件
    hardware: 硬件
    retail: 零售
    wholesale: 批发
    partner: 合作伙伴
    rain: 降水, 降雨
    wind: 风速
    humidity: 湿度
  periods: {q1: "一季度, 第1季度", q2: "二季度, 第2季度", q3: "三季度, 第3季度", q4: "四季度, 第4季度", h1: 上半年, h2: 下半年}

claims:
  unconfirmed_notice: "注：以下数字无法从来源中得到确认：{figures}。"
  more_figures: "{figures}等"
  disagreement_notice: "注：来源之间不一致。数据库与文档给出的数字不同。"
  cues:
    conjunction: 和, 及, 以及, 但, 但是, 而, 或, 或者, 所以, 因此, 因为, 虽然, 然后, 其次
    link: 至, 到, 以, 按, 含, 其中
    baseline: 相比, 对比, 较, 比, 从, 此前, 原为, 而不是
    level: 至, 到, 达, 达到, 增至, 升至, 降至
    respectively: 分别, 分別
    negation: 不是, 没有, 并非, 无法, 不能
    rise: >-
      增长, 增長, 增加, 上升, 上涨, 提高, 提升, 高出, 高于, 多出, 超出, 增至, 升至, 增, 涨, 升, 上扬, 攀升, 扩大, 上漲,
      增幅, 涨幅
    fall: 下降, 减少, 減少, 下跌, 下滑, 降低, 回落, 低于, 少了, 便宜, 降至, 降, 跌, 缩减, 萎缩, 收窄, 下调, 降幅
    loss: 亏损, 虧損, 损失, 赤字
    gain: 利润, 盈利, 盈余
    neutral: >-
      比例, 比率, 占比, 百分比, 比如, 比较, 涉及, 及时, 至少, 增值税, 新增, 升级, 降级, 毫升, 公升, 降水, 降雨, 降噪,
      降落, 晚上, 贵宾, 贵公司, 返回
    sum: 合计, 合計, 总, 總, 共, 一共, 累计, 加起来, 加上, 小计, 全部, 整体, 总计, 另加, 再加, 含, 合共, 總計, 累計
    average: 平均, 均值, 日均, 月均, 人均
    difference: >-
      差, 相差, 差额, 剩, 还有, 还差, 还需, 额外, 节省, 省, 便宜, 多出, 高出, 高于, 低于, 超出, 扣除, 净, 利润, 余额,
      逾期, 退款, 多, 少, 节约, 省下, 少花, 多花, 多付, 少付, 贵, 尚需, 尚有, 余下, 待付, 缺口, 差距, 领先, 落后, 晚,
      提前, 延误, 减去, 抵扣, 節省, 還有, 還差, 剩餘, 少了, 减少, 減少
    change: 变化, 变动, 增长率, 增幅, 降幅, 涨幅, 同比, 环比, 改善, 折扣, 优惠, 节省
    share: 占, 佔, 占比, 比例, 比重, 份额, 率, 其中, 贡献, 相当于
    ratio: 倍, 比率, 周转, 双倍, 翻倍
    each: 每, 平均, 折合, 相当于, 单价, 人均
    product: >-
      合计, 总, 共, 费用, 支付, 需付, 应付, 收取, 花费, 即, 可获得, 手续费, 需要, 实付, 需, 相当于, 折算, 可得, 返,
      价值, 應付, 費用, 一共, 总计, 还需, 尚需, 往返
    discount: 折扣, 优惠, 折后, 减, 扣除, 退款, 促销
    surcharge: 税, 含税, 手续费, 附加费, 利息, 加收, 上调
    compound_growth: cagr, 复合增长, 年化
    elapsed: 前, 后, 後, 以来, 截至, 截止, 到期, 逾期, 还有, 剩, 结束, 期限, 历时, 持续, 内, 送达, 续, 之间
    top: 前, 排名前, top
    advice: >-
      建议, 建議, 推荐, 不妨, 可以考虑, 需要我, 要不要, 我可以, 如需, 保险起见, 下一步, 最好, 可以先, 试试, 尽量, 预留,
      可以试, 可先, 不如, 考虑, 争取, 目标可, 记得, 留出, 尝试, 最好是, 如果需要, 我能, 推薦
    supposition: 如果, 假如, 假设, 若, 例如, 比如, 举例, 按此速度, 照此
    yardstick: >-
      基准, 一般认为, 理想, 经验法则, 一般来说, 通常来说, 作为参考, 普遍, 行业平均, 行业标准, 行业水平, 业内, 健康水平,
      健康区间, 一般而言, 常见, 往往
    pointer: 步骤, 选项, 问题, 图, 表, 版本, 方法, 方案, 来源, 文档, top, http, 错误码, 状态码
    about_the_answer: 个字, 字, 句话, 位小数
    closed: 休息, 不营业, 闭店, 闭馆
    exception: 除了, 除外
    plus: 加, 加上
    minus: 减, 减去
    times: 乘, 乘以, x
    divided_by: 除以
    equals: 等于
    future: 将, 预计, 有望
    speech: 显示, 指出, 表明, 称, 披露
    remark: 得益于, 由于, 主要, 根据
    part_of: 其中, 包括
    earning: 创收, 售出, 贡献
    whole_year: 全年, 年度
    earlier: 前
    suggestion: >-
      建议, 建議, 推荐, 不妨, 请告诉我, 请联系, 如有需要, 小贴士, 保险起见, 比较稳妥, 更稳妥, 为宜, 即可考虑, 比较合适,
      较为合适, 比较合理, 更合适, 更保险, 为佳, 就够了, 以防, 以免, 如果您愿意
    out_of: /, 满分
    factor: 乘以, 除以
    no_answer: 未找到, 没有找到, 找不到, 不知道, 抱歉, 未提及, 没有提到, 没有相关信息, 我可以, 请告诉我, 欢迎随时
    loosely: 通常, 一般, 视情况, 左右
    setting: 在
    company: 公司, 集团, 报告
    ended: 截至
    quarter: 季度
    every: 所有, 全部
    whole: 合计, 合計, 总, 總, 一共, 总计, 總計, 全部, 整体, 加起来
    reference: 预算, 目标, 计划, 预测, 上年, 去年, 上月, 上期
    between: 介于
    asks_advice: 应该, 應該, 该怎么, 怎么办, 如何提高, 如何降低, 如何改善, 建议, 建議, 推荐, 推薦, 技巧
  columns:
    money: 收入, 营收, 销售额, 利润, 成本, 价格, 金额, 余额, 费用, 工资, 预算, 单价
    count: 数量, 人数, 件数, 笔数, 次数
    percent: 百分比, ％
    ratio: 率, 占比, 同比, 环比
    identifier: 编号, 代码, 排名, 电话
    date: 日期, 时间
    year: 年份, 年度
    quarter: 季度
    month: 月份
    hour: 小时
    currency: 币种, 货币
    thousands: 千元
    ten_thousands: 万元, 萬元, 万人, 万件, 万美元, (万), （万）
    millions: 百万元, 百万美元
    hundred_millions: 亿元, 億元, 亿美元, (亿), （亿）
    billions: 十亿元
    per_day: 每天, 每日
    per_week: 每周
    per_month: 每月, 月费, 月付, 按月
    per_year: 每年, 年费, 年付, 按年, 全年, 一年
  scale_notes:
    1000: 单位：千元, 单位:千元
    10000: 单位：万, 单位:万, （万元）, (万元)
    1000000: 单位：百万, 单位:百万
    100000000: 单位：亿, 单位:亿, （亿元）, (亿元)
  measures:
    fillers: 季度, 公司, 集团, 报告, 文档, 数据库, 显示, 结果
    same:
      growth: 增加, 下降, 减少, 上升, 同比, 环比

citations:
  nouns: >-
    来源, 來源, 资料来源, 資料來源, 数据来源, 信息来源, 出处, 出處, 参考, 參考, 文档, 文件, 资料, 段落, 引用, 數據來源,
    資訊來源
  doubtful_nouns: 参考, 參考, 文件
  not_after_number: 份, 个, 件, 年, 天, 次
  line_labels: 来源, 來源, 资料来源, 資料來源, 数据来源, 信息来源, 出处, 數據來源, 資訊來源
  list_headings: 来源, 來源, 资料来源, 参考资料, 參考資料, 参考文献, 参考来源, 引用
  and_words: 和, 及, 以及, 与
  see: 参见, 详见, 见
  pages_after: 页, 頁
  number_marks: 第
  according_to: 根据, 根據, 依据
  attributes: "根据, 根據, 依据, 来源:, 出自"
  points_to: 参见, 详见, 来自
  leads: 根据, 根據, 依据, 参见, 详见
  reports: 显示, 指出, 提到, 表明, 说明, 规定, 中提到
  handling: 保存, 创建, 编辑, 下载, 上传, 打开, 导出
  document_kinds: 手册, 手冊, 政策, 报告, 報告, 指南, 条款, 规定, 协议
  not_titles: 无, 未知, 您的
  remarks: 注, 注意, 重要, 省略, 已删除, 必填, 可选
  source_kinds: {sql: "数据库, 資料庫", web: "网络, 网络搜索", tool: 工具, document: 知识库}

disclosure:
  terms:
    old: 过时|過時|过期|過期|陈旧
    data: 数据|數據|资料|資料|信息|資訊|价格|價格|数字|数值|金额|结果|库存|汇率|内容|回答
  stale:
    - {words: "缓存, 快取, 緩存", near: <data>|来自|缓存值}
    - {words: "过时, 過時, 过期, 過期, 陈旧, 滞后, 延迟, 延遲", near: '<data>.{0,10}(?:<old>|滞后|延迟|延遲)|<old>的?<data>|可能已?[经經]?[过過][时時]'}
    - {words: "旧, 舊, 较早", near: '(?:旧|舊|较早)的?<data>|<data>.{0,4}较旧'}
    - {words: "变化, 变动, 改变, 不同", near: '可能已|(?:当前|目前|现在|实际)<data>可能'}
    - words: 刷新失败, 更新失败
    - {words: "上次, 上一次, 最后一次, 此前, 之前", after: '(?:获取|抓取|查询|保存)到?的<data>.*'}
  not_current:
    words: 最新, 实时, 即時, 更新, 刷新, 有效, 准确
    patterns:
      - (?:不是|并非|並非|非|不一定是|未必是|不再是)(?:最新|实时|即時)
      - (?:无法|未能|没有)(?:获取|提供|反映|访问)?(?:到)?(?:最新|实时)的?<data>
      - (?:尚未|未能|无法|未)(?:及时)?(?:更新|刷新)
      - (?:无法|不能|無法)(?:保证|确认|保證|確認).{0,12}(?:最新|仍然?(?:有效|准确))
      - (?:无法|未能|不能|未|無法)反映最新
      - (?:最新|实时|即時)的?<data>.{0,4}(?:不可用|无法获取|获取失败)
      - 可能已?不再(?:准确|有效)
  sample:
    - {words: "示例, 範例, 样例, 样本, 测试, 模拟, 演示, 虚构", near: '(?:示例|範例|样例|样本|测试|模拟|演示|虚构)用?的?<data>|<data>.{0,4}[为是供](?:示例|模拟|演示|虚构)'}
  not_real:
    words: 真实, 实际
    patterns: ['(?:不是|并非|非)(?:真实|实际)的?<data>']
  labels: 示例
  new_thought: "[,，]|但|而是|所以|因此|因为"
  denied_before: "(?:不是|并非|並非|没有|沒有|并未|未使用|未|不会|不含|不包含|并不|不|非|无|不可能|排除了?|剔除了?)(?:使用|采用|来自|被|任何|基于|已经?|是){0,3}\
    |(?:不存在|不认为|不認為|不用担心|无需担心).{0,8}"
  denied_after: ".{0,6}(?:未被?使用|没有被?使用|已被?清除|吗)"
  advice: 请?(?:清除|清理|删除|下载|导入)|如果
  machinery: (?:浏览器|应用|图片).{0,6}
  dated_before: (?:截至|截止到?|更新于|(?:最后|上次)更新|更新时间|获取于|采集于|<data>(?:来自|是|为|日期))[:： ]?
  dated_after: '[^，。]{0,6}(?:获取|采集|更新|抓取|的<data>)'
  not_dated: 有效期至|(?:有效期|活动|优惠|报名)截[至止]到?
  as_of: 截至上?
  ago_after: 前
  few: 几, 数
  yesterday: 昨天, 昨日
  last: {week: 上周, month: "上个月, 上月", year: 去年}

notices:
  failed: 注：此回答未通过自动检查。
  sample: 注：此回答使用的是示例数据，并非真实数据。
  stale: 注：此回答的数据可能已过时。
  stale_since: 注：此回答的数据获取于{date}，可能已过时。
  date_and_time: "{date} {time} UTC"

sentences:
  not_abbreviations: []

questions:
  openings:
    - '请问|請問|[您你](?:是指|指的|想|要|需要)|需要|是否'
  lead_ins:
    - '关于|關於'
  requests:
    - '[请請](?:指定|说明|說明|告诉我|告訴我)'
  courtesies:
    - '好的|当然|當然|可以|[您你]好|抱歉|没问题|沒問題|例如'
  examples:
    - '(?:例如|比如).*或'
  disguised_claims:
    - '[您你]知道.*[吗嗎]'
    - '[，,][对對][吧吗嗎]'

phones:
  cues: 电话, 電話, 手机, 手機, 致电, 拨打, 热线, 联系方式, 传真
  fillers: 号, 号码, 號碼, 是, 为

examples:
  quantities:
    两个半小时: 2.5 hour
    3个半月: 3.5 month
    八五折: 15 %
    2分30秒: 150 second
    得了85分: "85"
    25元/人/月: 25 CNY /month
    8折: 20 %
    30多万: "300000"
    20世纪70年代: "1970"
    每小时70英里: 70 mph
    9月收入: ""
    共有26家门店: "26"
    350亿元: 35000000000 CNY
    1.2万亿美元: 1200000000000 $
    三百零五人: "305"
    两千万: "20000000"
    百分之三十: 30 %
    3个百分点: 3 pp
    每分钟600次: 600 /minute
    一般来说十分重要: ""
  dates: {二〇二四年三月十五日: 2024-03-15, 2024年1月27日: 2024-01-27}
  clocks: {下午5点30分: "17:30"}
  invented_source: [退货期限为30天（来源：员工手册）。, 根据文档7，运费是免费的。]
  no_source: [我们会寄出文件3份。]
  stale:
    - 这些价格可能不是最新的。
    - 数据截至2026年3月10日。
    - 这是3天前获取的数据。
    - 实时数据暂时不可用。
    - 數據可能已過期。
  not_stale:
    - 这些数据没有过时。
    - 未使用缓存数据。
    - 我不认为数据已过时。
    - 数据没有被缓存。
    - 活动截至2026年3月10日。
  sample: [这是示例数据。]
  not_sample: [这不是示例数据。]
  clarifying: ["好的，请问您是指过去365天吗？"]
  not_clarifying: ["北部的销量最高，您需要详细信息吗？"]
