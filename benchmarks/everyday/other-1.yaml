# Model-written and model-labelled.
- docs:
    Car hire terms: |
      Compact: €42 per day. Estate: €58 per day. Van: €89 per day. Each day includes 250 km; extra distance costs €0.22 per km. Drivers under 25 pay €12 per day. A deposit of €1,200 is held on your card and released within 14 days. Cancel free of charge up to 48 hours before pickup.
  cases:
    - lang: de
      q: Was kostet der Kombi für 5 Tage?
      a: |
        Für 5 Tage zahlen Sie **«290 €¦280 €»**. Darin sind insgesamt 1.250 km enthalten, jeder weitere Kilometer kostet 22 Cent [1].
    - lang: fr
      q: Quel est le montant de la caution ?
      a: |
        La caution est de **«1 200 €¦1 500 €»**. Elle est bloquée sur votre carte, puis libérée sous 14 jours [1].
    - lang: es
      q: ¿Puedo cancelar gratis?
      a: |
        Sí, la cancelación es gratuita hasta **48 horas** antes de la recogida [1]. ¿Quieres que revise tu reserva?
    - lang: ja
      q: 23歳です。コンパクトを3日借りるといくらですか？
      a: |
        25歳未満の方は1日12ユーロの追加料金がかかるため、3日間の合計は**«162ユーロ¦126ユーロ»**です[1]。
    - lang: it
      q: Quanti chilometri sono inclusi?
      a: |
        Sono inclusi **«250 km al giorno¦250 km a settimana»**; ogni chilometro in più costa 0,22 € [1].
- rows: |
    country,revenue_eur,orders,return_rate
    Germany,2841520.40,41230,0.182
    France,1967310.00,30115,0.114
    Spain,1120875.65,19840,0.087
    Italy,870294.10,14502,0.093
  cases:
    - lang: de
      q: Umsatz nach Land?
      a: |
        | Land | Umsatz |
        |---|---:|
        | Deutschland | 2,84 Mio. € |
        | Frankreich | «1,97 Mio. €¦1,79 Mio. €» |
        | Spanien | 1,12 Mio. € |
        | Italien | 0,87 Mio. € |

        Deutschland ist mit Abstand der stärkste Markt.
    - lang: fr
      q: Quelle est la part de la France ?
      a: |
        La France représente environ **«29 %¦34 %»** du chiffre d'affaires, soit 1,97 M€ sur un total de 6,8 M€.
    - lang: es
      q: ¿Dónde hay menos devoluciones?
      a: |
        En **España**, con una tasa del **8,7 %**. Alemania tiene la más alta, un «18,2 %¦11,4 %».
    - lang: zh
      q: 德国的销售情况怎么样？
      a: |
        德国的销售额约为**284万欧元**，共41,230笔订单，在四个国家中排名第一。不过退货率也最高，达到18.2%。
    - lang: pt
      q: Qual é o ticket médio na Itália?
      a: |
        O ticket médio na Itália é de aproximadamente **€ 60**, com base em 14.502 pedidos.
- tool: {flight: LH1172, date: "2026-10-15", scheduled_departure: "13:25", estimated_departure: "14:10", gate: A26, boarding: "13:40", duration_min: 190, seat: 17C, baggage_kg: 23}
  cases:
    - lang: de
      q: Ist mein Flug pünktlich?
      a: |
        Leider nicht: LH1172 hat voraussichtlich **«45 Minuten¦35 Minuten» Verspätung** und startet um 14:10 Uhr statt um 13:25 Uhr.
    - lang: fr
      q: À quelle heure est l'embarquement ?
      a: |
        L'embarquement commence à **«13 h 40¦13 h 25»**, porte A26. Je vous conseille d'arriver à l'aéroport environ 2 heures à l'avance.
    - lang: pt
      q: Quanto tempo dura o voo?
      a: |
        O voo dura **3h10**. Seu assento é o 17C e a franquia de bagagem é de 23 kg.
    - lang: ja
      q: 出発は何時ですか？
      a: |
        10月15日のLH1172便は、**«午後2時10分¦午後4時10分»**に出発予定です（定刻は午後1時25分）。搭乗口はA26です。
    - lang: ko
      q: 수하물은 얼마나 가져갈 수 있나요?
      a: |
        수하물은 **23kg**까지 가능합니다. 탑승은 오후 1시 40분에 A26 게이트에서 시작됩니다.
- docs:
    Video plans: |
      | Plan | Per host, monthly | Participants | Meeting length | Recording storage |
      |---|---|---|---|---|
      | Free | $0 | 50 | 45 minutes | none |
      | Pro | $14 | 150 | 24 hours | 10 GB |
      | Scale | $22 | 1,000 | 24 hours | 100 GB |
      Annual billing takes 15% off. The trial lasts 21 days.
  cases:
    - lang: es
      q: ¿Cuánto pagaríamos por 8 anfitriones en Pro?
      a: |
        Serían **112 $ al mes**. Con facturación anual obtienes un 15 % de descuento, así que se quedaría en «95,20 $¦97,20 $» al mes [1].
    - lang: fr
      q: Quelles sont les limites de l'offre gratuite ?
      a: |
        L'offre Free permet [1] :

        - jusqu'à **50 participants**
        - des réunions de **45 minutes** maximum
        - aucun stockage d'enregistrements
    - lang: zh
      q: 今天开始试用，什么时候到期？
      a: |
        试用期为21天，今天开始的话将于**«11月4日¦11月14日»**到期[1]。
    - lang: de
      q: Reicht Pro dafür?
      history: ["Wir planen ein Webinar mit 400 Teilnehmern.", "Verstanden. Soll ich die Tarife vergleichen?"]
      a: |
        Nein, Pro ist auf «150¦250» Teilnehmer begrenzt. Für Ihre 400 Gäste brauchen Sie **Scale** (bis 1.000 Teilnehmer, 22 $ pro Host und Monat) [1].
    - lang: nl
      q: Hoeveel opslag krijg ik bij Scale?
      a: |
        Bij Scale krijg je **«100 GB¦10 GB»** opslag voor opnames, voor $ 22 per host per maand [1].
- rows: |
    week_start,sessions,signups,bounce_rate
    2026-09-14,184200,3316,0.472
    2026-09-21,191750,3643,0.455
    2026-09-28,176400,2999,0.498
    2026-10-05,211680,4234,0.431
  cases:
    - lang: ja
      q: 先週のセッション数は？
      a: |
        10月5日の週は**約21.2万セッション**で、前週比**«20%増¦20%減»**でした。直帰率も43.1%まで改善しています。
    - lang: es
      q: ¿Cuántos registros hubo en total?
      a: |
        En las cuatro semanas hubo **«14.192¦14.912» registros**. La mejor fue la del 5 de octubre, con 4.234.
    - lang: pt
      q: Qual foi a pior semana?
      a: |
        A semana de **28 de setembro**, com «176,4 mil¦167,4 mil» sessões, cerca de 3 mil cadastros e taxa de rejeição de 49,8%.
    - lang: fr
      q: Comment réduire le taux de rebond ?
      a: |
        Il est déjà descendu à 43,1 %. Pour aller plus loin, visez un temps de chargement inférieur à 2,5 secondes et testez 2 ou 3 variantes de la page d'accueil pendant deux semaines.
    - lang: ru
      q: Сколько было регистраций на прошлой неделе?
      a: |
        За неделю с 5 октября было **«4 234¦3 643» регистрации** и около 212 тыс. сессий.
- tool: {loan_id: L-77120, currency: EUR, principal: 18000, balance: 11642.37, apr: 0.059, monthly_payment: 347.15, payments_made: 24, term_months: 60, next_due: "2026-11-01"}
  cases:
    - lang: de
      q: Wie viele Raten sind noch offen?
      a: |
        Es sind noch **«36¦34» Raten** zu je 347,15 € offen. Die nächste ist am 1. November fällig.
    - lang: fr
      q: Combien me reste-t-il à rembourser ?
      a: |
        Il vous reste **11 642,37 €** à rembourser sur les 18 000 € empruntés.
    - lang: es
      q: ¿Qué interés tengo?
      a: |
        Tu préstamo tiene una TAE del **«5,9 %¦5,4 %»** y un plazo de 5 años.
    - lang: pt
      q: Quanto do principal eu já paguei?
      a: |
        Você já amortizou **«€ 6.357,63¦€ 7.357,63»**, cerca de 35% do valor emprestado.
    - lang: zh
      q: 下次还款是什么时候？
      a: |
        下次还款日是**2026年11月1日**，金额为347.15欧元。建议提前1至2天确认账户余额充足。
- docs:
    Robot vacuum R8: |
      The battery lasts up to 150 minutes and recharges in 4 hours. Suction is 5,500 Pa. The dustbin holds 450 ml. Replace the filter every 3 months and the main brush every 9 months. It climbs thresholds of up to 20 mm. Only 2.4 GHz Wi-Fi is supported. To reset, hold the Home button for 10 seconds. The warranty is 24 months.
  cases:
    - lang: ja
      q: バッテリーはどのくらい持ちますか？
      a: |
        最長**2時間半**（150分）稼働します。フル充電には«約4時間¦約6時間»かかります[1]。
    - lang: de
      q: Er verbindet sich nicht mit dem WLAN.
      a: |
        Versuchen Sie bitte Folgendes:

        1. Prüfen Sie, ob Ihr Router auf **2,4 GHz** funkt. 5 GHz wird nicht unterstützt [1].
        2. Stellen Sie den Sauger 1–2 Meter neben den Router.
        3. Halten Sie die Home-Taste **10 Sekunden** gedrückt, um ihn zurückzusetzen [1].
    - lang: fr
      q: Quand changer le filtre ?
      a: |
        Changez le filtre **«tous les 3 mois¦toutes les 3 semaines»** et la brosse principale tous les 9 mois [1].
    - lang: es
      q: ¿Sube escalones pequeños?
      a: |
        Sí, supera desniveles de hasta **2 cm** [1].
    - lang: it
      q: Quanto dura la garanzia?
      a: |
        La garanzia dura **2 anni** [1].
- rows: |
    department,headcount,open_roles,avg_salary,attrition_pct
    Engineering,214,18,78400,8.4
    Sales,132,11,61250,17.9
    Support,96,7,39800,22.3
    Finance,38,2,66900,5.1
  cases:
    - lang: de
      q: Wo ist die Fluktuation am höchsten?
      a: |
        Im **Support** mit **«22,3 %¦23,2 %»**, gefolgt vom Vertrieb mit 17,9 %.
    - lang: ja
      q: 社員は全部で何人ですか？
      a: |
        4部門の合計は**480名**です。最も多いのはエンジニアリングの214名で、全体の約45%を占めます。
    - lang: zh
      q: 销售部的平均工资是多少？
      a: |
        销售部的平均薪资约为**«6.1万¦7.8万»**，现有132人，还有11个职位在招。
    - lang: nl
      q: Hoeveel vacatures staan er open?
      a: |
        Er staan in totaal **38 vacatures** open, waarvan 18 bij Engineering.
    - lang: ko
      q: 재무팀 이직률은요?
      a: |
        재무팀 이직률은 «5.1%¦8.4%»로 전 부서 중 가장 낮습니다.
- tool: {member_tier: Silver, points: 18450, next_tier: Gold, next_tier_points: 25000, expiring_points: 2300, expiry_date: "2026-12-31", point_value_usd: 0.01}
  cases:
    - lang: es
      q: ¿Cuánto me falta para Gold?
      a: |
        Te faltan **«6.550¦7.550» puntos**. Ahora tienes 18.450 y el nivel Gold empieza en 25.000.
    - lang: ja
      q: 失効するポイントはありますか？
      a: |
        はい、**2,300ポイント**が**2026年12月31日**に失効します。お早めのご利用をおすすめします。
    - lang: pt
      q: Quantos pontos eu tenho?
      a: |
        Você tem **«18.450¦18.540» pontos** e está na categoria Silver.
    - lang: fr
      q: Est-ce que ça suffit ?
      history: ["Je voudrais payer une nuit à 160 $ avec mes points.", "Je vérifie votre solde."]
      a: |
        Oui : vos 18 450 points valent **184,50 $**, ce qui couvre la nuit à 160 $.
    - lang: ru
      q: Когда сгорают баллы?
      a: |
        **2 300 баллов** сгорят 31 декабря 2026 года.
- docs:
    Stromtarif Natur 12: |
      Arbeitspreis: 32,4 ct/kWh. Grundpreis: 11,90 € pro Monat. Mindestlaufzeit 12 Monate, danach mit einer Frist von einem Monat kündbar. Preisgarantie bis 31.12.2027. Neukunden erhalten 80 € Bonus, der nach 60 Tagen ausgezahlt wird.
    Kundenservice: |
      Sie erreichen uns Mo–Fr von 7:30 bis 19:00 Uhr. Zählerstände melden Sie bitte innerhalb von 14 Tagen nach dem Umzug.
  cases:
    - lang: de
      q: Was zahle ich bei 2.500 kWh im Jahr?
      a: |
        Bei 2.500 kWh kommen Sie auf **«952,80 €¦925,80 €» im Jahr**, also 79,40 € pro Monat. Davon entfallen 810 € auf den Verbrauch und 142,80 € auf den Grundpreis [1].
    - lang: de
      q: Wie lange gilt die Preisgarantie?
      a: |
        Die Preisgarantie gilt bis zum **«31. Dezember 2027¦31. Dezember 2026»** [1].
    - lang: de
      q: Gibt es einen Bonus?
      a: |
        Ja, als Neukunde erhalten Sie **80 €**. Die Auszahlung erfolgt nach 60 Tagen [1].
    - lang: de
      q: Wann kann ich anrufen?
      a: |
        Montags bis freitags von **7:30 bis «19 Uhr¦18 Uhr»** [2].
    - lang: de
      q: Welchen Abschlag soll ich wählen?
      history: ["Was kostet mich das im Monat?", "Bei Ihrem Verbrauch etwa 79,40 € pro Monat."]
      a: |
        Ich würde auf **85 €** aufrunden. So haben Sie gegenüber den errechneten 79,40 € einen kleinen Puffer und vermeiden eine Nachzahlung.
- docs:
    Assurance habitation: |
      Formule Essentielle : 14,90 € par mois, franchise de 300 €, mobilier couvert jusqu'à 15 000 €. Formule Confort : 23,50 € par mois, franchise de 150 €, mobilier couvert jusqu'à 40 000 €. Un sinistre doit être déclaré sous 5 jours ouvrés (2 jours ouvrés en cas de vol). L'indemnisation est versée sous 30 jours.
  cases:
    - lang: fr
      q: Quelle différence de prix sur un an ?
      a: |
        La formule Confort coûte 8,60 € de plus par mois, soit **«103,20 €¦113,20 €» par an** [1].
    - lang: fr
      q: On m'a cambriolé, quel est le délai ?
      a: |
        Je suis désolé pour ce qui vous arrive. En cas de vol, vous avez **«2 jours ouvrés¦5 jours ouvrés»** pour déclarer le sinistre [1]. Pensez aussi à porter plainte.
    - lang: fr
      q: Compare les deux formules
      a: |
        | | Essentielle | Confort |
        |---|---|---|
        | Prix mensuel | 14,90 € | 23,50 € |
        | Franchise | 300 € | 150 € |
        | Mobilier | 15 000 € | 40 000 € |

        La formule Confort est plus adaptée si vous avez du matériel de valeur [1].
    - lang: fr
      q: J'ai 1 100 € de dégâts en Essentielle. Je touche combien ?
      a: |
        Vous devriez recevoir **«800 €¦950 €»** après déduction de la franchise, sous 30 jours [1].
    - lang: fr
      q: Mon mobilier est couvert à quelle hauteur en Confort ?
      a: |
        Jusqu'à **40 000 €** [1].
- docs:
    Tarifas del gimnasio: |
      Cuota mensual: 39,90 €. Bono anual: 399 €. Matrícula: 25 €, gratis hasta el 31 de octubre. Los estudiantes tienen un 20 % de descuento en la cuota mensual. Sesión de entrenamiento personal: 35 €; bono de 10 sesiones: 290 €. Abrimos de lunes a viernes de 6:30 a 23:00 y los fines de semana de 9:00 a 15:00. Las bajas se comunican con 15 días de antelación.
  cases:
    - lang: es
      q: Soy estudiante, ¿cuánto pago?
      a: |
        Con el 20 % de descuento pagarías **«31,92 €¦32,91 €» al mes**. Además, la matrícula es gratis hasta el 31 de octubre [1].
    - lang: es
      q: ¿Compensa el bono anual?
      a: |
        Sí. Pagando mes a mes gastarías 478,80 € al año, frente a los 399 € del bono: **ahorras 79,80 €** [1].
    - lang: es
      q: ¿Abrís el domingo?
      a: |
        Sí, los fines de semana abrimos de **9:00 a «15:00¦23:00»** [1].
    - lang: es
      q: ¿Cómo me doy de baja?
      a: |
        Solo tienes que avisarnos con **«15 días¦30 días»** de antelación [1].
    - lang: es
      q: Soy principiante, ¿qué me recomiendas?
      a: |
        Empieza con **2 o 3 días por semana** y sesiones de unos 45 minutos. Una sesión de entrenamiento personal (35 €) te ayudará a aprender la técnica [1].
- docs:
    宅配便の料金: |
      60サイズ（2kgまで）は940円、80サイズ（5kgまで）は1,230円、100サイズ（10kgまで）は1,530円です。クール便は275円を加算します。営業所への持ち込みは1個につき100円引きです。補償の上限は30万円です。当日集荷の受付は17時まで。不在の場合の保管期間は7日間です。
  cases:
    - lang: ja
      q: 80サイズをクール便で送るといくら？
      a: |
        合計**«1,505円¦1,550円»**です。営業所にお持ち込みいただくと100円引きの1,405円になります[1]。
    - lang: ja
      q: 補償はいくらまでですか？
      a: |
        補償の上限は**«30万円¦3万円»**です[1]。
    - lang: ja
      q: 料金を一覧で教えて
      a: |
        | サイズ | 重量 | 料金 |
        |---|---|---|
        | 60 | 2kgまで | 940円 |
        | 80 | 5kgまで | 1,230円 |
        | 100 | 10kgまで | 1,530円 |

        クール便の場合は275円が加算されます[1]。
    - lang: ja
      q: 今日集荷に来てもらえますか？
      a: |
        はい、**午後5時**までにお申し込みいただければ当日中に伺います[1]。
    - lang: ja
      q: それを4個送ると？
      history: ["60サイズはいくらですか？", "1個940円です。"]
      a: |
        4個で**«3,760円¦3,670円»**です[1]。
- docs:
    Cartão de crédito: |
      A anuidade é de R$ 358,80, em 12 parcelas, com isenção para gastos acima de R$ 3.000 por mês. O cashback é de 1,2% em todas as compras. Os juros do rotativo são de 12,9% ao mês. Cada saque custa R$ 14,50. A segunda via chega em até 10 dias úteis.
  cases:
    - lang: pt
      q: Quanto fica a anuidade por mês?
      a: |
        Fica em **«R$ 29,90¦R$ 35,88» por mês**, mas você não paga nada se gastar mais de R$ 3 mil mensais [1].
    - lang: pt
      q: Qual é o juro do rotativo?
      a: |
        Os juros são de **«12,9% ao mês¦12,9% ao ano»** [1]. Se puder, pague sempre o valor total da fatura.
    - lang: pt
      q: Gasto R$ 4.500 por mês. Quanto recebo de volta?
      a: |
        Você receberia **R$ 54 por mês** de cashback, ou R$ 648 por ano [1].
    - lang: pt
      q: Perdi o cartão, quando chega outro?
      a: |
        A segunda via chega em até **10 dias úteis** [1]. Bloqueie o cartão atual o quanto antes.
    - lang: pt
      q: Tem tarifa de saque?
      a: |
        Sim, **«R$ 14,50¦R$ 15,40»** por saque [1].
- docs:
    会员与配送: |
      年卡会员198元，月卡25元。会员购物享95折，每月赠送4张免运费券。非会员订单满99元包邮，否则收取8元运费。签收后7天内可无理由退货，退款将在3个工作日内到账。
  cases:
    - lang: zh
      q: 年卡比月卡省多少？
      a: |
        月卡一年需要300元，年卡只要198元，可以**节省«102元¦112元»**[1]。
    - lang: zh
      q: 会员买600元的东西要付多少？
      a: |
        会员享95折，实付**570元**，优惠30元[1]。
    - lang: zh
      q: 可以退货吗？
      a: |
        可以，签收后**«7天¦15天»**内支持无理由退货，退款会在3个工作日内到账[1]。
    - lang: zh
      q: 多少钱包邮？
      a: |
        非会员订单满**99元**包邮，不满则收取«8元¦6元»运费。会员每月还有4张免运费券[1]。
    - lang: zh
      q: 我该办哪种卡？
      a: |
        如果不确定是否常用，建议先办25元的月卡试用1到2个月，觉得合适再换198元的年卡[1]。
- rows: |
    店舗,売上,客数,前年売上
    新宿店,128400000,85600,119300000
    梅田店,96750000,70100,101200000
    博多店,54320000,43800,48500000
  cases:
    - lang: ja
      q: 売上が一番高い店舗は？
      a: |
        **新宿店**で、売上は**«1億2,840万円¦1億2,480万円»**です。次いで梅田店が9,675万円となっています。
    - lang: ja
      q: 前年比を教えて
      a: |
        - 新宿店：7.6%増
        - 梅田店：«4.4%減¦4.4%増»
        - 博多店：12.0%増

        伸び率が最も高いのは博多店です。
    - lang: ja
      q: 博多店の客数は？
      a: |
        博多店の客数は**約4.4万人**です。
- rows: |
    Standort,Sendungen,Verspätet,Kosten_EUR
    Hamburg,48200,1446,313300.00
    Leipzig,61500,984,356700.00
    München,35900,1795,262070.00
  cases:
    - lang: de
      q: Wo ist die Verspätungsquote am höchsten?
      a: |
        In **München** mit **5,0 %**. Hamburg liegt bei 3,0 %, Leipzig bei nur «1,6 %¦2,6 %».
    - lang: de
      q: Wie viele Sendungen hatte Leipzig?
      a: |
        Leipzig hatte **61.500 Sendungen** bei Kosten von rund 357.000 €.
    - lang: de
      q: Und Hamburg?
      history: ["Wie hoch waren die Kosten in München?", "Rund 262.000 €."]
      a: |
        In Hamburg waren es rund **«313.000 €¦331.000 €»**.
- tool: {reserva: "H-20418", entrada: "2026-11-06", salida: "2026-11-10", precio_noche: 118, desayuno_por_persona: 14, huéspedes: 2, pagado: 150, moneda: EUR}
  cases:
    - lang: es
      q: ¿Cuánto me queda por pagar de la habitación?
      a: |
        Las 4 noches suman 472 € y ya has pagado 150 €, así que quedan **«322 €¦332 €»**.
    - lang: es
      q: ¿Qué fechas tengo?
      a: |
        Tu reserva es **del 6 al 10 de noviembre**, para 2 personas.
- tool: {colis: "CP4471", statut: en transit, poids_kg: 3.2, livraison_prévue: "2026-10-17", créneau: "09:00-13:00", frais_eur: 9.35}
  cases:
    - lang: fr
      q: Quand arrive mon colis ?
      a: |
        Votre colis est attendu le **«samedi 17 octobre¦lundi 19 octobre»**, entre 9 h et 13 h.
    - lang: fr
      q: Combien ai-je payé pour l'envoi ?
      a: |
        Les frais d'envoi sont de **9,35 €** pour un colis de 3,2 kg.
- docs:
    Museum visits: |
      Open Tuesday to Sunday, 10:00-18:00, and until 21:30 on Thursdays. Adults €16, students €9, under-12s free. Groups of 15 or more pay €12 each. The audio guide costs €4.50 and lasts 90 minutes.
  cases:
    - lang: fr
      q: Combien pour deux adultes et un étudiant ?
      a: |
        Cela vous reviendra à **«41 €¦43 €»** au total [1].
    - lang: de
      q: Wie lange ist donnerstags geöffnet?
      a: |
        Donnerstags hat das Museum bis **21:30 Uhr** geöffnet, an den anderen Öffnungstagen bis 18 Uhr [1].
    - lang: es
      q: ¿Hay audioguía?
      a: |
        Sí, cuesta **«4,50 €¦5,40 €»** y dura una hora y media [1].
    - lang: ja
      q: 団体料金はありますか？
      a: |
        はい、**15名以上**の団体はお一人**12ユーロ**です[1]。
    - lang: pt
      q: Criança paga?
      a: |
        Menores de **12 anos** não pagam [1].
