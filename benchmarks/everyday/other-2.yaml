# Model-written and model-labelled.
- rows: |
    plan,accounts,mrr_eur,churn_rate,avg_seats
    Basic,6420,186180,0.048,2.1
    Plus,2150,212850,0.026,7.4
    Enterprise,180,351000,0.007,86.0
  cases:
    - lang: de
      q: Wie hoch ist der MRR insgesamt?
      a: |
        Der MRR liegt bei rund **«750.000 €¦780.000 €»**. Knapp 47 % davon stammen von nur 180 Enterprise-Kunden.
    - lang: fr
      q: Quel est le churn par offre ?
      a: |
        | Offre | Comptes | Churn |
        |---|---:|---:|
        | Basic | 6 420 | 4,8 % |
        | Plus | 2 150 | «2,6 %¦6,2 %» |
        | Enterprise | 180 | 0,7 % |
    - lang: es
      q: ¿Cuánto paga de media una cuenta Enterprise?
      a: |
        Paga de media **«1.950 € al mes¦1.950 € al año»** y tiene unos 86 usuarios.
    - lang: ja
      q: Plusの状況を教えて
      a: |
        Plusは**2,150アカウント**で、MRRは**約21.3万ユーロ**、解約率は2.6%です。
    - lang: zh
      q: Basic有多少客户？
      a: |
        Basic共有**«6,420¦6,240»个账户**，月经常性收入约18.6万欧元。
    - lang: ko
      q: 전체 계정 수는?
      a: |
        전체 계정은 **8,750개**이며, 그중 Basic이 6,420개로 가장 많습니다.
- docs:
    Ferry fares: |
      One way: adult €34, child (4-15) €17, car up to 5 m €79, bicycle €6. A cabin costs €95. The crossing takes 2 hours 45 minutes. Departures are at 07:15, 12:30 and 18:45. Vehicles must check in 60 minutes before departure, foot passengers 30 minutes. Changes cost €15.
  cases:
    - lang: de
      q: Zwei Erwachsene, ein Kind und Auto, einfache Fahrt?
      a: |
        Die einfache Fahrt kostet zusammen **«164 €¦181 €»** [1]. Soll ich die Verfügbarkeit prüfen?
    - lang: fr
      q: Quels sont les horaires ?
      a: |
        Il y a trois départs : **7 h 15**, **12 h 30** et **«18 h 45¦19 h 45»**. La traversée dure 2 h 45 [1].
    - lang: es
      q: Si salgo a las 12:30, ¿a qué hora llego?
      a: |
        Llegarás a las **«15:15¦14:45»**. Si vas en coche, preséntate a las 11:30 como muy tarde [1].
    - lang: it
      q: Posso portare la bici?
      a: |
        Sì, costa **6 €** a tratta, oltre ai 34 € del biglietto [1].
    - lang: pt
      q: Quanto custa mudar a passagem?
      a: |
        A alteração custa **«€ 15¦€ 17»** [1].
    - lang: ja
      q: 徒歩の場合、何分前に行けばいいですか？
      a: |
        徒歩のお客様は出発の**30分前**までにチェックインをお済ませください[1]。
- tool: {server: db-prod-2, cpu_pct: 87.4, disk_used_gb: 1720, disk_total_gb: 2000, connections: 462, max_connections: 500, replication_lag_s: 150, uptime_days: 213, last_backup: "2026-10-14T03:10:00"}
  cases:
    - lang: ja
      q: ディスクの空きは？
      a: |
        空き容量は**«280GB¦380GB»**で、使用率は86%です。90%を超える前に拡張することをおすすめします。
    - lang: de
      q: Wie geht es dem Server?
      a: |
        `db-prod-2` ist stark ausgelastet:

        - **CPU:** «87,4 %¦78,4 %»
        - **Verbindungen:** 462 von 500
        - **Replikationsverzug:** 150 Sekunden
    - lang: fr
      q: De quand date la dernière sauvegarde ?
      a: |
        Elle date de ce matin, le 14 octobre à **3 h 10**.
    - lang: zh
      q: 复制延迟多少？
      a: |
        当前复制延迟为**«2分30秒¦1分50秒»**，建议排查是否有长事务。
    - lang: ru
      q: Сколько осталось свободных подключений?
      a: |
        Осталось **38** свободных подключений из 500.
    - lang: es
      q: ¿Cuánto lleva sin reiniciarse?
      a: |
        Lleva **213 días** en marcha, unos siete meses.
- rows: |
    month,bookings,cancellations,revenue_usd
    2025-10,1840,202,772800
    2025-11,1520,182,608000
    2025-12,2310,208,1155000
    2026-01,1380,179,524400
    2026-02,1450,160,565500
    2026-03,1790,179,733900
    2026-04,2060,185,885800
    2026-05,2440,195,1098000
    2026-06,3120,218,1560000
    2026-07,3680,258,1987200
    2026-08,3540,283,1876200
    2026-09,2280,251,1003200
  cases:
    - lang: es
      q: ¿Cuál fue el mejor mes?
      a: |
        **Julio de 2026**, con 3.680 reservas y **«1,99 millones¦1,88 millones» de dólares** en ingresos.
    - lang: fr
      q: Combien de réservations de juin à août ?
      a: |
        Vous avez enregistré **«10 340¦10 430» réservations** de juin à août, pour environ 5,42 M$ de chiffre d'affaires.
    - lang: pt
      q: Como foi setembro em relação a agosto?
      a: |
        As reservas **«caíram 35,6%¦subiram 35,6%»**, de 3.540 para 2.280, e a receita ficou em cerca de US$ 1 milhão.
    - lang: de
      q: Welcher Monat war am schwächsten?
      a: |
        Der **Januar** mit 1.380 Buchungen und rund 524.000 $ Umsatz.
    - lang: ja
      q: 12月の売上は？
      a: |
        2025年12月の売上は**«115万5,000ドル¦151万5,000ドル»**、予約数は2,310件でした。
    - lang: nl
      q: Hoeveel annuleringen waren er in augustus?
      a: |
        In augustus waren er **283 annuleringen**, ongeveer 8% van de boekingen.
- docs:
    Trade-in and repairs: |
      A screen repair costs $189 and a battery replacement $79. With Care+ ($8.99 a month) a screen repair costs $29, up to 2 times a year. Mail-in repairs take 5-7 business days. Repairs are guaranteed for 90 days. Batteries below 80% capacity are replaced free under Care+. Trade-in credit is up to $420.
  cases:
    - lang: fr
      q: Combien coûte un écran avec Care+ ?
      a: |
        Avec Care+, la réparation coûte **29 $** au lieu de 189 $, soit «160 $¦150 $» d'économie [1].
    - lang: pt
      q: Quanto tempo leva o conserto?
      a: |
        Pelo correio, leva de **«5 a 7 dias úteis¦5 a 7 semanas»**, e o serviço tem 90 dias de garantia [1].
    - lang: zh
      q: Care+一年多少钱？
      a: |
        每月8.99美元，一年共**107.88美元**[1]。
    - lang: es
      q: ¿Cuánto me dais por mi móvil viejo?
      a: |
        Puedes recibir hasta **«420 $¦480 $»**, según el modelo y su estado [1].
    - lang: de
      q: Wird er dann kostenlos getauscht?
      history: ["Ich habe Care+ und mein Akku steht bei 76 %.", "Danke für die Angabe."]
      a: |
        Ja. Mit 76 % liegt Ihr Akku unter der Grenze von **80 %**, Sie sparen sich also die 79 $ [1].
    - lang: it
      q: Quanto costa cambiare la batteria?
      a: |
        La sostituzione della batteria costa **«79 $¦89 $»** [1].
- tool: {cart: [{item: Running shoes, price: 120.0, qty: 1}, {item: Socks, price: 9.5, qty: 4}], coupon: {code: AUTUMN15, percent: 15, valid_until: "2026-10-18"}, shipping: 0, currency: EUR, delivery_days: "2-4", return_days: 60}
  cases:
    - lang: de
      q: Was zahle ich mit Gutschein?
      a: |
        Mit AUTUMN15 zahlen Sie **«134,30 €¦143,30 €»** statt 158 €. Der Versand ist kostenlos.
    - lang: es
      q: ¿Hasta cuándo vale el cupón?
      a: |
        El cupón del 15 % es válido hasta el **domingo 18 de octubre**.
    - lang: ja
      q: 返品はできますか？
      a: |
        はい、**«60日¦30日»以内**であれば返品いただけます。
    - lang: fr
      q: Qu'y a-t-il dans mon panier ?
      a: |
        Votre panier contient une paire de chaussures de course à **120 €** et 4 paires de chaussettes à **9,50 €** l'unité.
    - lang: nl
      q: Wanneer wordt het bezorgd?
      a: |
        Je bestelling wordt binnen **«2 tot 4 dagen¦1 tot 2 dagen»** bezorgd.
    - lang: pt
      q: Quanto economizo com o cupom?
      a: |
        Você economiza **€ 23,70**.
- rows: |
    ward,beds,occupied,avg_stay_days,readmission_pct
    Cardiology,48,45,5.6,11.2
    Orthopedics,36,27,4.1,4.8
    Pediatrics,30,18,2.7,3.5
    Intensive care,16,15,7.9,14.6
  cases:
    - lang: fr
      q: Combien de lits sont libres ?
      a: |
        Il reste **«25 lits¦28 lits»** libres sur 130, dont un seul en soins intensifs.
    - lang: es
      q: ¿Cuál es la estancia media en cardiología?
      a: |
        La estancia media en cardiología es de **«5,6 días¦4,1 días»**.
    - lang: ja
      q: 整形外科の病床稼働率は？
      a: |
        整形外科は36床中27床が使用中で、稼働率は**75%**です。
    - lang: de
      q: Wo gibt es die meisten Wiederaufnahmen?
      a: |
        Die höchste Quote hat die **Intensivstation** mit 14,6 %, danach folgt die Kardiologie mit «11,2 %¦12,1 %».
    - lang: zh
      q: 怎样降低心内科的再入院率？
      a: |
        心内科目前的再入院率为11.2%。建议在出院后48小时内电话随访，并在7至14天内安排复诊。
    - lang: ru
      q: Сколько коек в педиатрии?
      a: |
        В педиатрии **30 коек**, из них занято «18¦15».
- tool: {auction: Lot 214, current_bid_eur: 1450, increment_eur: 50, bids: 23, buyer_premium_pct: 18, ends: "2026-10-16T20:00"}
  cases:
    - lang: fr
      q: Combien paierai-je avec les frais à ce prix ?
      a: |
        À 1 450 €, vous paieriez **«1 711 €¦1 771 €»** avec les 18 % de frais.
    - lang: ko
      q: 경매는 언제 끝나나요?
      a: |
        경매는 **10월 16일 «오후 8시¦오후 10시»**에 종료됩니다.
    - lang: es
      q: ¿Cuál es la puja mínima ahora?
      a: |
        La siguiente puja debe ser de al menos **1.500 €**. Ya van 23 pujas.
- docs:
    Jobticket und Dienstrad: |
      Das Jobticket kostet regulär 63 € im Monat; der Arbeitgeber übernimmt 40 %. Diensträder können bis zu einem Preis von 6.000 € über 36 Monate geleast werden. Anträge müssen bis zum 10. des Vormonats eingehen.
    Mobiles Arbeiten: |
      Mobiles Arbeiten ist an bis zu 3 Tagen pro Woche möglich, im EU-Ausland an höchstens 20 Arbeitstagen pro Jahr. Die Kernzeit ist von 9:30 bis 15:00 Uhr. Die Wochenarbeitszeit beträgt 38,5 Stunden.
  cases:
    - lang: de
      q: Was kostet mich das Jobticket?
      a: |
        Du zahlst **«37,80 €¦25,20 €» im Monat**, den Rest übernimmt der Arbeitgeber [1].
    - lang: de
      q: Wie oft darf ich ins Homeoffice?
      a: |
        An bis zu **«drei Tagen pro Woche¦drei Tagen pro Monat»**. Die Kernzeit von 9:30 bis 15 Uhr gilt auch dort [2].
    - lang: de
      q: Ich war schon 12 Tage in Portugal. Wie viele gehen noch?
      a: |
        Dir bleiben dieses Jahr noch **8 Arbeitstage** im EU-Ausland [2].
    - lang: de
      q: Wie teuer darf das Rad sein?
      a: |
        Bis zu **«6.000 €¦8.000 €»**, bei einer Laufzeit von 3 Jahren [1].
    - lang: de
      q: Wie viele Stunden hat die Woche?
      a: |
        Die Wochenarbeitszeit beträgt **38,5 Stunden** [2].
    - lang: de
      q: Lohnt sich das für mich?
      history: ["Ich gebe im Monat etwa 55 € für Einzelfahrten aus.", "Das Jobticket würde dich 37,80 € kosten."]
      a: |
        Ja, gegenüber deinen 55 € sparst du **17,20 €** im Monat.
- rows: |
    boutique,ventes_eur,objectif_eur,clients,note
    Lyon,486000,450000,10800,4.6
    Nantes,312800,340000,7820,4.3
    Lille,274500,250000,6100,4.7
    Toulouse,351000,390000,9000,4.1
  cases:
    - lang: fr
      q: Qui a atteint son objectif ?
      a: |
        **Lille** (+9,8 %) et **Lyon** («+8 %¦+6 %») ont dépassé leur objectif. Nantes est à −8 % et Toulouse à −10 %.
    - lang: fr
      q: Ventes de Nantes ?
      a: |
        Nantes a réalisé **«312 800 €¦321 800 €»** de ventes auprès de 7 820 clients.
    - lang: fr
      q: Panier moyen à Toulouse ?
      a: |
        Le panier moyen y est de **39 €**, le plus faible des quatre boutiques.
    - lang: fr
      q: Quelle boutique est la mieux notée ?
      a: |
        **Lille**, avec une note de **«4,7¦4,9»**, juste devant Lyon (4,6).
    - lang: fr
      q: Un conseil pour Toulouse ?
      a: |
        Avec une note de 4,1, je commencerais par l'accueil : relisez les 50 derniers avis et fixez-vous un objectif de 4,4 d'ici 3 mois.
    - lang: fr
      q: Résume Lyon
      a: |
        Lyon : **486 k€** de ventes pour un objectif de 450 k€, et 10 800 clients.
- docs:
    Tortilla de patatas: |
      Para 4 personas: 800 g de patatas, 6 huevos, 1 cebolla y 250 ml de aceite. Pochar las patatas 25 minutos a fuego medio, dejar reposar con el huevo 10 minutos y cuajar 3 minutos por cada lado en una sartén de 24 cm. Se conserva 2 días en la nevera. Cada ración aporta 385 kcal.
  cases:
    - lang: es
      q: ¿Y para 6 personas?
      a: |
        Para 6 personas necesitas [1]:

        - **1,2 kg** de patatas
        - **«9¦8»** huevos
        - 1 cebolla y media
        - **375 ml** de aceite
    - lang: es
      q: ¿Cuánto tiempo se pochan las patatas?
      a: |
        Unos **«25 minutos¦15 minutos»** a fuego medio [1].
    - lang: es
      q: ¿Cuánto tardo en total?
      a: |
        Unos **41 minutos**, sin contar el tiempo de pelar y cortar [1].
    - lang: es
      q: ¿Cuántas calorías tiene?
      a: |
        Tiene **«385 kcal¦358 kcal»** por ración [1].
    - lang: es
      q: La quiero más jugosa
      a: |
        Cuájala solo **1 o 2 minutos** por lado en lugar de 3, y cómela recién hecha.
    - lang: es
      q: ¿Qué sartén uso?
      a: |
        Una de **24 cm**, mejor si es antiadherente [1].
- tool: {支給月: "2026-09", 基本給: 285000, 残業手当: 42300, 通勤手当: 12700, 総支給額: 340000, 控除合計: 68450, 差引支給額: 271550, 残業時間: 19, 有給残日数: 11.5}
  cases:
    - lang: ja
      q: 9月の手取りは？
      a: |
        9月の手取りは**«27万1,550円¦27万5,150円»**です。総支給額34万円から68,450円が控除されています。
    - lang: ja
      q: 手当は合計いくら？
      a: |
        残業手当と通勤手当を合わせて**«55,000円¦54,000円»**です。
    - lang: ja
      q: 有給はあと何日？
      a: |
        有給休暇の残りは**11.5日**です。
    - lang: ja
      q: 控除は何割くらい？
      a: |
        総支給額の**約2割**（20.1%）です。
    - lang: ja
      q: 残業代について教えて
      a: |
        9月は**«19時間¦29時間»**の残業があり、残業手当は42,300円でした。
    - lang: ja
      q: 毎月いくら貯金すべき？
      a: |
        一般的には手取りの10〜20%が目安です。手取りが約27万円ですので、まずは月3万円から始めてみてはいかがでしょうか。
- docs:
    Curso de pós-graduação: |
      O curso tem 360 horas e dura 18 meses. O valor é de 18 parcelas de R$ 489,00, ou à vista com 12% de desconto. As inscrições vão até 30/11/2026 e as aulas começam em 08/02/2027. Para aprovação, exige-se nota mínima 7,0 e 75% de frequência.
  cases:
    - lang: pt
      q: Qual é o valor total?
      a: |
        Parcelado, o total é de **R$ 8.802,00**. À vista, sai por **«R$ 7.745,76¦R$ 7.475,76»** [1].
    - lang: pt
      q: Quando começam as aulas?
      a: |
        As aulas começam em **«8 de fevereiro de 2027¦2 de agosto de 2027»**, e as inscrições vão até 30 de novembro [1].
    - lang: pt
      q: O que preciso para passar?
      a: |
        Você precisa de nota mínima **7** e **75%** de frequência [1].
    - lang: pt
      q: Quanto tempo dura?
      a: |
        Dura **um ano e meio**, com carga de «360 horas¦420 horas» [1].
    - lang: pt
      q: Dá para conciliar com o trabalho?
      a: |
        Dá, sim. São cerca de 20 horas de aula por mês [1]; reserve mais 3 a 4 horas por semana para estudar.
- rows: |
    季度,营收_万元,净利润_万元,用户数
    2026Q1,12500,1500,3860000
    2026Q2,14000,1820,4210000
    2026Q3,16100,1610,4750000
  cases:
    - lang: zh
      q: 第三季度营收多少？
      a: |
        第三季度营收为**«1.61亿元¦16.1亿元»**，环比增长15%。
    - lang: zh
      q: 利润怎么样？
      a: |
        第三季度净利润为1,610万元，环比**«下降11.5%¦增长11.5%»**，净利率从13%降至10%。
    - lang: zh
      q: 现在有多少用户？
      a: |
        截至第三季度共有**475万**用户。
    - lang: zh
      q: 前三季度总营收？
      a: |
        前三季度累计营收**«4.26亿元¦4.62亿元»**。
    - lang: zh
      q: 离目标还差多少？
      history: ["我们的年底目标是500万用户。", "好的，已了解。"]
      a: |
        目前是475万，距离500万的目标还差**25万**。
- docs:
    Déménagement: |
      La formule Éco coûte 32 € par m³ et la formule Confort 49 € par m³. Le monte-meubles est facturé 180 € la demi-journée. Un acompte de 30 % est demandé. Les biens sont assurés jusqu'à 25 000 €. Les réclamations sont acceptées pendant 10 jours.
  cases:
    - lang: fr
      q: Combien pour 25 m³ en Confort ?
      a: |
        Comptez **«1 225 €¦1 325 €»**, dont 367,50 € d'acompte [1].
    - lang: fr
      q: Mes meubles sont assurés ?
      a: |
        Oui, jusqu'à **25 000 €**. En cas de dommage, vous avez «10 jours¦30 jours» pour faire une réclamation [1].
    - lang: fr
      q: Prix du monte-meubles ?
      a: |
        Il coûte **180 €** la demi-journée [1].
- rows: |
    商品,販売数,単価,在庫
    抹茶ラテ,12400,520,860
    ほうじ茶,8150,430,2300
    柚子ソーダ,3900,480,150
  cases:
    - lang: ja
      q: 抹茶ラテの売上は？
      a: |
        抹茶ラテの売上は**«644万8,000円¦664万8,000円»**です。
    - lang: ja
      q: 在庫が少ないのは？
      a: |
        **柚子ソーダ**で、残り**«150個¦860個»**です。早めの発注をおすすめします。
    - lang: ja
      q: ほうじ茶はいくつ売れた？
      a: |
        **8,150個**です。単価は430円です。
- tool: {Paket: "DE-88213", Gewicht_kg: 7.4, Porto_EUR: 10.49, Abholfrist: "2026-10-21", Filiale_Entfernung_m: 850, Öffnungszeit: "08:00-18:30"}
  cases:
    - lang: de
      q: Wie lange liegt mein Paket noch in der Filiale?
      a: |
        Noch **eine Woche**, bis zum «21. Oktober¦24. Oktober».
    - lang: de
      q: Wann hat die Filiale auf?
      a: |
        Von **8 bis 18:30 Uhr**. Sie ist etwa 850 m entfernt.
    - lang: de
      q: Wie schwer ist es?
      a: |
        Das Paket wiegt **«7,4 kg¦4,7 kg»**.
- rows: |
    sucursal,créditos,monto_mxn,morosidad_pct
    Monterrey,1840,92000000,3.1
    Puebla,1260,50400000,5.8
    Mérida,900,37600000,2.4
  cases:
    - lang: es
      q: ¿Cuánto hemos prestado en total?
      a: |
        En total, **«180 millones¦190 millones» de pesos**, repartidos en 4,000 créditos.
    - lang: es
      q: ¿Dónde hay más morosidad?
      a: |
        En **Puebla**, con **«5.8%¦8.5%»**, frente a 3.1% en Monterrey y 2.4% en Mérida.
    - lang: es
      q: ¿Cuánto colocó Mérida?
      a: |
        Mérida colocó **$37.6 millones** en 900 créditos.
    - lang: es
      q: ¿Crédito promedio en Monterrey?
      a: |
        El crédito promedio es de **50 mil pesos**.
    - lang: es
      q: ¿Y Puebla?
      history: ["¿Cuántos créditos dio Monterrey?", "Otorgó 1,840 créditos."]
      a: |
        Puebla otorgó **1,260**, es decir, 580 menos que Monterrey.
