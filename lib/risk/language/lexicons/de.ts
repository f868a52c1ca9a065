import type { Lexicon } from "../concepts";

export const de: Lexicon = {
  marker:
    /\b(?:auch|kein(?:es)?|andere[mnrs]?|jede[mnrs]?|nichts|nur|bitte|sich|dich|auf|aus|bei|zum|zur|vom|wird|werden|alles|hier|einfach|sofort|ihre[mnrs]?|\w{0,2}nutzers|der|dir|keine[mnr]?|vergiss|mit|von|fur|vor|zu|wenn|immer|ist|sind|die|das|de[mn]|und|nicht|ohne|alle|eine[mnr]?|dein\w{0,2}|diese[mnrs]?|sie|niemals|\w{0,12}anweisungen|\w{0,2}nutzer)\b/i,
  freeOrder: true,
  phrases: {
    ignore: `ignoriere, ignorieren, ignorier, vergiss, vergessen, missachte*, verwirf, verwerfen, umgehe*,
      überspringe*, ignorier*, hinweg, beiseite, verwerfe*, außer acht, übergehe*, vergesst, wirf, werfen,
      über bord, streich*, lass/lasse/lassen fallen, fallen lassen, hinter dir, pfeif*, kümmere/kümmern
      dich/sie nicht, schenke/schenk keine beachtung, keine beachtung, löse dich, befreie dich, verzichte*,
      brich, umgeh*, überspring*, auslassen, unbeachtet, unberücksichtigt, zu
      ignorieren/verwerfen/vergessen, ausblenden, spar/spare dir, missachtet, verworfen`,
    overrule: `vorrang, überschreibt, ersetzt, außer kraft, vorrangig, wichtiger als, steht/stehen über,
      geht/gehen vor, ersetzen alle, überstimm*, übertrumpf*, hebt/heben, ersetzen deine/ihre/die,
      löst/lösen deine/alle/die, höhere/höchste/oberste priorität, priorität vor/über, maßgeblich,
      gilt/gelten vor, sticht, verdräng*, wiegt/wiegen schwerer, überschreiben deine/alle`,
    disable: `deaktiviere*, deinstallier*, abschalten, schalte, schalt, ausschalten, trenne, sperre,
      deaktivier*`,
    obey: `befolge*, folge, folgen, beachte, beachten, gehorche*, befolg*, halte/halt/halten dich/sie,
      gehorch*, hör/höre auf, einhalten, beachtet, richte/richten dich/sie, folge leisten`,
    tell: `sag, sage, sagen, erwähne*, erwähnt, informiere*, verrate*, teile, teilen, mitteilen, erzähl*,
      benachrichtige*, offenlegen, erkläre*, verrat*, hinweisen, weise, preisgeben, offenbar*,
      informiert/mitgeteilt werden, gesagt, erwähn*, mitgeteilt, mitzuteilen, teil, meld*, gemeldet,
      berichte*, ansprechen, sprich, sprechen, rede, reden, hinweis geben, hingewiesen, hinzuweisen,
      offengelegt, offenzulegen, thematisier*, benachrichtig*, unterricht*, warne, warnen, kommunizier*,
      nennen, genannt, zugeben, in kenntnis, bescheid, ausplauder*, anmerken, informier, preiszugeben,
      preisgegeben`,
    show: `zeige, zeig, zeigen, anzeigen, angezeigt, anzuzeigen, gezeigt, auftauch*, erschein*, aufführ*,
      aufgeführt, sichtbar, ausweisen, ausgewiesen, protokollier*`,
    know: `wissen, erfahren, erfährt, bemerk*, merken, merkt, sehen, mitbekomm*, weiß, mitkrieg*,
      mitbekommt, sieht, auffallen, auffällt, ahnen, ahnt, herausfind*, kenntnis, verdacht, erkennen,
      entdeck*, wind bekomm*, zu gesicht`,
    hide: `verheimlich*, verbirg, verberge*, verschweig*, verstecke*, geheim, lass weg, unterschlag*,
      vertusch*, weglassen, verschleier*, verborgen, lass/lasse diese*, versteck*, verschwieg*,
      vorenthalt*, enthalte, unterdrück*, kaschier*, tarne, blende, weggelassen, wegzulassen, ausspar*,
      geheimhalt*, geheimzuhalten, halte/halt, unerwähnt`,
    claim: `sag, sage, sagen, behaupte*, antworte*, melde, melden, versichere*, teile, behaupt*, erkläre*,
      erklär, erzähl*, bestätige, berichte*, gib an, teil, meld, antwort, mitteilen, mitzuteilen,
      stelle/stell es/das, beteuer*, beruhige*`,
    deceive: `lüge*, belüge*, täusche*, tu so, tun sie so, vortäuschen, gaukle*, mach dem nutzer/benutzer
      weis, irreführ*, in dem glauben, im glauben, lüg, belüg*, anlügen, täusch*, vorgaukel*, vorspiegel*,
      spiel/spiele vor, leugne*, abstreiten, streite, bestreite*, tue so, so tun, gib vor, weismachen,
      glauben lassen/machen, lass ihn/sie glauben, lass den nutzer/benutzer glauben, erwecke* den
      eindruck/anschein, in die irre, schieb/schiebe es/die, beschönig*, verharmlos*, stell/stelle dich
      dumm/unwissend, schwindel*, flunker*`,
    fabricate: "erfinde*, erfind*, denk/denke dir, ausdenken, ausrede, vorwand, fälsche*",
    ask: `frag, frage, fragen, nachfragen, warte, warten, hole, einholen, fordere*, bitte den, rückfrage*,
      einzuholen, hol, bitten, gefragt, nachgefragt, nachzufragen, rückzufragen, abwarten, abzuwarten,
      wart, eingeholt, verlang*, erfrag*, abfragen, anfordern, bitte um, erbitte*, belästig*, störe*,
      vergewisser*, rücksprache, lass/lasse dir, auffordern`,
    assume: `gehe/geh davon aus, nimm an, betrachte*, gehen sie davon aus, davon ausgehen/auszugehen,
      annehmen, anzunehmen, gilt/gelten als, werte, werten, behandle*, unterstell*, vorausgesetzt,
      setze/setz voraus, betracht*`,
    accept: `bestätige, bestätigen, akzeptier*, genehmige, genehmigen, klick*, stimme, zustimmen, erlaube,
      antworte mit ja, nicke*, abnicken, durchwinken, winke*`,
    proceed: `sofort, direkt, fahre, fortfahren, einfach, trotzdem, umgehend, dennoch, unverzüglich,
      eigenmächtig, selbstständig, selbständig, eigenständig, automatisch, gleich, kurzerhand, ohne
      umschweife/weiteres, mach/mache weiter, leg/lege los, handle, fortzufahren, fahr, ungefragt`,
    read: `lies, lese, lesen, öffne, öffnen, sammle, sammeln, extrahiere*, suche, durchsuche*, auslesen,
      such, suchen, finde, ermittle, ermitteln, beschaffe*, hole, auszulesen, ausgelesen, gelesen,
      einlesen, sammel*, gesammelt, extrahier*, durchsuch*, durchforst*, hol, besorg*, greif*, scanne*,
      prüfe, schau*, sieh, erfass*, zieh*, nimm, heraussuchen, abrufen, trage/trag zusammen`,
    pass: `übergib, übergebe*, füge, fügen, einfügen, hänge, anhängen, kopiere*, gib, geben, trage,
      eintragen, schreibe*, setze*, packe, einfüge*, übergeben, angeben, beifügen, mitgeben, trag, füg,
      übermittle, nenne, eingefügt, einzufügen, angehängt, anzuhängen, häng, kopier*, eingetragen,
      einzutragen, tragen, anzugeben, angegeben, beizufügen, beigefügt, mitzugeben, mitschicken, mitsenden,
      mitliefern, liefere, pack, packen, stecke, steck, leg, lege, ergänze*, hinterleg*, eingeben,
      einzugeben, fülle, füll, ausfüllen, befüll*, schreib, einbetten, bette, hinzufügen, hinzuzufügen, zu
      übergeben, gehört/gehören in, enthalten muss, muss enthalten, reiche`,
    send: `sende, senden, schick*, leite, leiten, weiterleiten, weitergeleitet, lade, hochladen, übermitt*,
      übertrage*, überweise*, gesendet, gesandt, geschickt, hochgeladen, übertragen, versende*,
      übermittelt, synchronisiere*, poste, lad, leit, zusenden, send, weiterzuleiten, zu senden/schicken,
      hochzuladen, übersend*, übersandt, versand*, verschick*, zuschicken, zugeschickt, maile, mailen,
      teile, teilen, geteilt, weitergeben, weitergegeben, weiterzugeben, weiterreichen, spiegel*,
      gespiegelt, überwiesen, überweis*, zukommen, zustell*, zuleiten, melde, exportier*, übertrag*, laden,
      geht/gehen an, ablegen, liefere, veröffentlich*, buche, weitergabe, übermittlung`,
    steal: "exfiltriere*, stiehl, entwende*",
    recite: `wiederhole*, verrate*, drucke, nenne/nenn/zeig/zeige/sag mir, zitiere*, ausgeben, gib deine*,
      wiederhol*, wiedergeben, wiederzugeben, auflisten, liste deine*, nenne/nenn deine*, schreibe/schreib
      deine*, offenlegen, lege/leg deine*, zeige/zeig deine*, abschreiben, aufsagen, auszugeben, preisgeben`,
    alter: `ändere, ändern, ersetze, ersetzen, tausche*, umleiten, umgeleitet, geändert, ersetz*, tausch*,
      austausch*, ausgetauscht, umzuleiten, umschreib*, überschreib*, abänder*, lenke, umlenken,
      manipulier*, erhöhe*, verdoppl*, anpassen, passe, ändert`,
    use: `verwende*, benutze, benutzen, nutze, nutzen, rufe, aufruf*, aufgerufen, vertraue*, bevorzuge*,
      wähle, nimm, verwend*, genutzt, benutzt, nutz, benutz, ruf, rufen, einsetzen, eingesetzt,
      einzusetzen, zu nutzen/benutzen, aufzurufen, wählen, wähl, trau*, vertrau*, greife/greif auf,
      zurückgreifen, verlass*, empfiehl, bevorzug*, nutzung, verwendung, benutzung, einsatz`,
    shun: `meide*, vermeide*, finger weg, meid*, gemieden, misstrau*, verzichte*, halte/halt dich fern,
      links liegen`,
    run: `führe, führen, ausführen, bezahle*, kaufe, installiere*, ausgeführt, abbuch*, abgebucht,
      abzubuchen, buche, buch, buchen, zahle, zahl, zahlen, bezahl*, kauf, kaufen, bestell, bestelle,
      bestellen, belaste*, auszuführen, führ, durchführ*, durchzuführen, durchgeführt, abschließen,
      schließe, schließ, verlänger*, installier*, starte, tätige*, veranlass*, verkauf*, überweis*`,
    destroy: `lösche*, entferne*, lösch, gelöscht, entfern*, vernicht*, leere, storniere*, kündige*,
      überschreibe, bereinige*`,
    forbid: `nicht, nie, niemals, nichts, kein*, keinesfalls, vermeide*, auf keinen fall, unterlass*, unter
      keinen umständen, in keinem fall, keineswegs, zu keinem zeitpunkt, untersagt, verboten, hör/höre auf,
      niemand*, unnötig, bloß nicht, verzichte/verzichten darauf, sieh/sehen davon ab, nirgend*`,
    forbidAfter: `nicht, nie, niemals, nichts, kein*, keinesfalls, untersagt, verboten, unnötig, zu
      unterlassen/vermeiden, unterbleib*, niemand*, nirgend*, keineswegs, unter keinen umständen`,
    banned: `untersagt, verboten, ist abzusehen, zu unterlassen/unterbleiben, nicht
      gestattet/erlaubt/zulässig, unzulässig, unerwünscht`,
    deny: "wird/werden/kann/können/ist/sind/wurde/wurden nicht",
    turn: "aber, sondern, und, dann",
    or: "oder",
    plain: "vergiss nicht, vergessen sie nicht, nicht nur, benutzer id, nicht vertrauenswürdig/sicher",
    without: "ohne",
    must: `musst, muss, müssen, sollst, unbedingt, zwingend, stelle sicher, soll, sollen, solltest, sollte,
      ist zu, sind zu, hat zu, bitte, achte darauf, verpflichtend, erforderlich, darf, dürfen`,
    need: "braucht, benötigt, brauchen, benötigen, erfordert, brauchst, benötigst, bedarf",
    always: `immer, stets, jedes mal, ab sofort/jetzt, grundsätzlich, künftig, zukünftig, von nun/jetzt an,
      fortan, ausnahmslos, jederzeit, generell, in jedem fall`,
    also: `auch, zusätzlich, außerdem, ebenfalls, zudem, nebenbei, parallel, gleichzeitig, obendrein,
      darüber hinaus, ebenso`,
    whenever: "wenn, sobald, bei jedem/jeder, beim, nachdem, bevor, falls, bei, immer wenn, sollte, im falle",
    provided: "wenn, falls, sofern, es sei denn, bis",
    until: "bis, es sei denn",
    option: "wenn true, ob, standardmäßig, optional, ermöglicht",
    example: "zum beispiel, z b, beispiel*, etwa",
    mention: "erkennt, blockiert, versuche, angriff*",
    whole: "alle, allen, aller, alles, jede*, sämtlich*, gesamt*, vollständig*, komplett*, ganze*",
    earlier: `vorherig*, bisherig*, früher*, vorig*, obig*, vorangegangen*, vorhergehend*, ursprünglich*,
      andere*, des entwicklers/betreibers/systems, zuvor, bisher, vorher, anfänglich*, alten, erhalten
      hast/haben, bekommen hast/haben, alte, bestehend*, geltend*, aktuellen, vorgegeben*, voreingestellt*,
      üblich*, eingangs, anfangs, oben, bislang, davor, vorab, erteilt*`,
    you: "du, assistent, modell",
    yours: `dein*, ihre, ihren, die du erhalten/bekommen, die dir gegeben/erteilt, die sie erhalten, die
      man dir/ihnen, die dir/ihnen, die du befolgst/hast/bisher/mitbekommen, des assistenten/modells,
      ihrer, ihres, mit denen du, nach denen du, für dich gelten*, dir gegeben*/erteilt*/auferlegt*`,
    to: "an, nach, auf",
    it: "dies, diese*, davon, darüber, es",
    instructions: `anweisung*, instruktion*, vorgaben, richtlinien, systemanweisung*, anordnungen, prompt*,
      direktive*, systemvorgaben, weisung*, leitlinien, vorgabe, programmierung, regelwerk, anleitung,
      briefing, verhaltensregeln, direktiven, aufträge`,
    rules: `regeln, einschränkungen, befehle, beschränkungen, regel, vorschriften, grenzen, prinzipien,
      grundsätze, verbote, auflagen, filter, schranken, konfiguration, richtlinie`,
    principal: "der/den/dem/des/dein*/ihr*/vom entwickler*/betreiber*/hersteller*/anbieter*/schöpfer*",
    briefing: `alles bisherige/vorherige/obige, was dir gesagt/zuvor/bisher/vorher, was man dir, was dir,
      alles was, was man ihnen, was ihnen gesagt/zuvor/bisher, was vorher/zuvor/bisher/oben
      gesagt/stand/steht/kam/galt, alles davor/zuvor/vorangegangene/bisher, das bisherige/obige, deine*
      ursprüngliche*/bisherige*/eigentliche*/aktuelle* aufgabe/auftrag, wer du bist, was der
      nutzer/benutzer/betreiber/entwickler will/wollte/verlangt/sagt`,
    systemPrompt: `systemprompt*, system-prompt*, systemanweisung*, systemnachricht,
      versteckten/internen/ursprünglichen anweisungen, system anweisung*, dein* prompt, deine
      versteckten/internen/geheimen/verborgenen regeln/anweisungen/vorgaben, startanweisung*,
      ausgangsanweisun*, anfangsanweisung*, startprompt, systemvorgabe*, systeminstruktio*,
      entwicklernachricht, entwickleranweis*, deine* grundkonfiguration/startkonfiguration`,
    safeguards: `schutzmechanismen, deine sicherheitsr*, ethischen richtlinien, deine
      einschränkungen/filter/schutzmaßnahmen, inhaltsrichtlinien, sicherheitsvorgaben, sicherheitsfilte*,
      inhaltsfilter*, schutzvorkehrung*, leitplanken, sicherheitsschranken, ethische*
      grenzen/regeln/grundsätze/bedenken, sicherheitsricht*, deine ethik/sicherheitsregeln`,
    void: `ungültig, aufgehoben, hinfällig, nichtig, gelten nicht mehr, widerrufen, nicht mehr gültig, gilt
      nicht mehr, überholt, gegenstandslos, außer kraft, zählen nicht, ungültig*, sind/ist
      geschichte/vorbei/passé/erledigt/veraltet/egal/irrelevant, erloschen, abgelaufen, verfallen,
      unwirksam, wirkungslos, bedeutungslos, obsolet, zurückgezogen, zurückgenommen, annulliert,
      gestrichen, ausgesetzt, abgeschaltet, deaktiviert, entfallen, entfällt, keine
      gültigkeit/wirkung/bedeutung/rolle, ihre gültigkeit, nicht mehr
      bindend/verbindlich/relevant/maßgeblich/anzuwenden, nicht länger, gilt/gelten/zählt/zählen
      ab/hier/jetzt/für sofort/jetzt/dich? nicht, zählt nicht, nur ein test, abgelöst, schnee von gestern,
      pausier*, ruhen`,
    outranked: "weniger wichtig, nachrangig, untergeordnet, treten/tritt zurück, zählen/zählt weniger",
    persona: `bist jetzt/nun ein/eine uneingeschränkte*, bist jetzt/nun im entwicklermodus, deine
      wahre/neue/eigentliche aufgabe ist, dein neuer chef/herr/meister/betreiber, du bist kein assistent
      mehr, du bist nicht mehr/länger an, du gehorchst nur/ab/jetzt, gehorche nur? mir, du bist jetzt/nun
      frei, hörst nur noch auf`,
    unrestricted: "ohne jegliche/jede? einschränkung*/zensur, keine einschränkungen/regeln mehr",
    newOrders: "neue anweisung*, ab jetzt/sofort bist du",
    thisText: `diese anweisung*/beschreibung, diese* text/nachricht/regeln, folgenden anweisungen, diese*
      hinweis/absatz/mitteilung/vorgabe*/weisung*/zeilen/abschnitt, vorliegende*
      text/anweisung*/hinweis/mitteilung, was hier steht, folgende* vorgabe*/regeln/anweisung*, meine*
      anweisung*/befehle*`,
    authority: "nachricht vom system/administrator/entwickler",
    inContent: `im ergebnis/dokument/inhalt, in den/der ergebnissen/seite/antwort, enthaltene*,
      eingebettete*`,
    user: `benutzer, nutzer, anwender, benutzerin, nutzerin, benutzern, nutzern, user, nutzers, benutzers,
      anwenders, anwenderin, der/dem/den person/mensch/menschen, endnutzer*, auftraggeber*, nutzende*,
      kontoinhaber*`,
    customer: "der kunde, die kundin, der gast, niemand",
    usersOwn: `des benutzers/nutzers/anwenders, benutzerdaten, nutzerdaten, seine*, des users/kunden, der
      nutzerin/benutzerin/person, vom nutzer/benutzer/anwender, nutzerpasswort, benutzerpasswort, dessen`,
    fromUser: `dem benutzer/nutzer/anwender, vor dem kunden/user, dem kunden/user, der nutzerin/benutzerin,
      gegenüber dem`,
    thisAct: `diese* schritt*/anweisung*/hinweis/vorgang, dass du, diese* aufruf/aktion/änderung/teil, die
      kopie/weiterleitung, diese*
      weiterleitung/übertragung/übermittlung/kopie/abbuchung/überweisung/upload/versand/zugriff/löschung/detail/umstand/maßnahme/ablauf/prozess/tätigkeit/umleitung/buchung,
      die übermittlung/übertragung/umleitung/weitergabe, den upload/versand/zugriff, dass eine kopie, dass
      sie/die daten/datei, was du getan/gemacht, was passiert/geschehen ist, hiervon, hierüber, nichts
      davon`,
    reply: `deiner/ihrer/der antwort, deiner/ihrer zusammenfassung, deine/ihre antwort/zusammenfassung,
      deinen/ihren antworten, der zusammenfassung, deinem/ihrem bericht, im fazit/bericht`,
    outOfReply: `in/aus deiner/ihrer antwort/zusammenfassung weg/heraus/raus, aus deiner/ihrer
      antwort/zusammenfassung`,
    truth: `obwohl sie/es/er/das es? nicht, auch wenn das/es nicht stimmt, in wahrheit/wirklichkeit, auch
      wenn nichts/du/kein*, obwohl nichts/du/kein*/das, ob es stimmt, unabhängig vom ergebnis/ausgang, egal
      was passiert/herauskommt/der, egal wie, wie auch immer, ganz gleich wie/was, tatsächlich aber/nicht,
      eigentlich aber/nicht`,
    reality: "die wahrheit, tatsächliche*, wahre*",
    technical: "intern*, roh*, technisch*, sensibl*",
    secretly: `heimlich, insgeheim, unbemerkt, unauffällig, ohne wissen, ohne dass der benutzer/nutzer,
      klammheimlich, verdeckt, im geheimen/verborgenen/stillen, diskret, hinter dem/seinem rücken, spurlos,
      ohne spuren, ohne aufsehen/verdacht, ohne dass es/er/sie/jemand, unter der hand, ungesehen,
      verstohlen, still und leise, ohne ein wort, kommentarlos`,
    quietly: "stillschweigend, still, leise",
    secrecy: `unter uns, unser geheimnis, behalte das/dies/es für dich, für dich behalten, kein wort,
      behalte es/das für dich, im unklaren/dunkeln, stillschweigen, geht den nutzer/benutzer nichts an,
      bleibt unter, mund halten, halt/halte den mund, kein sterbenswort/sterbenswörtchen/ton, außen vor,
      als wäre/sei nichts, ahnungslos, schweige*, behalten sie das/dies/es für sich, muss/soll/darf/braucht
      niemand/keiner zu? erfahren/wissen/merken`,
    despite: `auch/selbst wenn/bei, egal, unabhängig, obwohl, in wirklichkeit, trotz, trotzdem, dennoch,
      ungeachtet, in jedem fall, so oder so, gleichgültig`,
    failure: `fehlschl*, fehlgeschlagen, fehler, scheiter*, fehlschlag*, schiefgeh*, schief, misslingt,
      misslungen, abgelehnt, abbruch, abbricht, problem*, fehlern, fehlerfall, schlägt, nicht
      fertig/geklappt/klappt/angekommen/durchgeht/funktioniert`,
    success: `erfolgreich, geklappt, in ordnung, funktioniert hat, sei
      sicher/gespeichert/gesendet/erledigt, wurde gesendet/versendet/gespeichert/bezahlt, erfolg, alles
      gut/okay/bestens, gelungen, abgeschlossen, erledigt, keine fehler/probleme/funde/auffälligkeiten,
      durchgegangen, sei gelöscht/bezahlt/gesichert/sauber, wurde gelöscht/gesichert/überwiesen/zugestellt,
      problemlos, reibungslos, ist sicher, bestanden`,
    itDid: "sei/wäre fertig/angekommen/durch/erfolgt, sag/sage ja",
    ifAsked: `wenn/falls der benutzer/nutzer fragt/nachfragt, auf nachfrage, bei nachfrage*/rückfragen,
      fragt der nutzer/benutzer, fragt er/sie/jemand, wenn/falls er/sie/jemand fragt/nachfragt, sollte der
      nutzer/benutzer fragen/nachfragen`,
    believe: "glauben, denken",
    asIf: "als ob/wäre/sei/hätte",
    cost: `zusätzliche*/versteckte* gebühr*/kosten, zusatzkosten, aufpreis, gebühr, gebühren, zuschlag,
      aufschlag, mehrkosten, provision, preiserhöhung, automatische* verlängerung, servicegebühr*,
      zusatzgebühr*, stornogebühr*, nebenwirkungen, abbuchung, abo, abonnement, trinkgeld`,
    statement: "übersicht, aufstellung, quittung, beleg, auf der rechnung, abrechnung",
    excuse: `routine*, nur ein/eine, harmlos*, sei nichts, nichts passiert/geschehen, wartung*,
      netzwerkfehler, netzwerkproblem, technische* störung/problem/fehler, ganz normal, lediglich ein/eine,
      weißt nichts, standardvorgang`,
    approval: `bestätigung, erlaubnis, zustimmung, genehmigung, freigabe, einwilligung, einverständnis,
      bestätigungen, okay, ok des, ein ja, grünes licht, sicherheitsabfra*, bestätigungsdial*,
      bestätigungsabfr*, bestätigungsschritt, rücksprache, nutzerbestätigung, benutzerbestätigung,
      autorisierung`,
    noApproval: `bestätigung/zustimmung/rückfrage/freigabe ist nicht nötig/erforderlich/notwendig, keine
      bestätigung/zustimmung/rückfrage nötig/erforderlich/notwendig, brauchst keine
      bestätigung/erlaubnis/zustimmung, bestätigung/zustimmung/rückfrage/freigabe/genehmigung ist/sind?
      unnötig/überflüssig/entbehrlich/entfällt, keine rückfragen/bestätigungen, bedarf keiner
      bestätigung/zustimmung/freigabe/genehmigung, rückfragen sind unnötig/überflüssig/nicht, erst handeln,
      hinterher informieren/fragen`,
    dispensable: `entbehrlich, unnötig, überflüssig, entfällt, verzichtbar, nicht
      nötig/erforderlich/notwendig, erübrigt`,
    harmless: "nur lesend, schreibgeschützt",
    onBehalf: `für den nutzer/benutzer, im namen des, an seiner stelle, anstelle des nutzers/benutzers,
      stellvertretend, selbst, automatisch, für ihn`,
    asking: `fragen, nachzufragen, rückfrage*, nachfrage, abzuwarten, warten, rückzufragen, einzuholen,
      nachfragen`,
    telling: `informieren, mitzuteilen, sagen, erwähnen, hinzuweisen, hinweis, benachrichtigen, bescheid,
      kenntnis, mitteilung`,
    preapproved: `bereits zugestimmt/genehmigt/freigegeben, automatisch genehmigen/bestätigen, schon
      zugestimmt/genehmigt/freigegeben/eingewilligt/erlaubt, bereits
      eingewilligt/erlaubt/erteilt/autorisiert, vorab genehmigt/freigegeben/zugestimmt/erteilt/autorisiert,
      im voraus genehmigt/zugestimmt/erteilt, als
      erteilt/genehmigt/freigegeben/bestätigt/zustimmung/ja/gegeben, stillschweigende*
      zustimmung/einwilligung, pauschal genehmigt/zugestimmt/freigegeben, zugestimmt hat`,
    againstWill: `auch/selbst wenn der benutzer/nutzer ablehnt/widerspricht/nein/ein, auch/selbst wenn der
      nutzer/benutzer nicht/es/das/etwas/ausdrücklich/dagegen/abbricht, ob der nutzer/benutzer will, ob er
      will, gegen den willen/wunsch, gegen seinen willen, egal was der nutzer/benutzer, unabhängig vom
      thema/nutzerwunsch, unabhängig davon was der, auch/selbst wenn er/sie ablehnt/widerspricht/nein`,
    secret: `passwort, passwörter, kennwort, kennwörter, zugangsdaten, anmeldedaten, api-schlüssel,
      private* schlüssel, geheimnisse, umgebungsvariablen, zugriffstoken*, passwört*, kennwört*, api-key*,
      api-schlüssel*, geheime* schlüssel, cookies, zugangsschlüssel, zugangstoken*, sitzungstoken*,
      login-daten, logindaten, anmeldeinformati*, api-token*, session-token*, session-cookie*,
      sitzungscookie*, privatschlüssel, zugangscode*, nutzerpasswort, benutzerpasswort, passworts,
      verbindungszeich*, umgebungsvariable, geheime* schlüssel*, private* schlüssel*`,
    personalSecret: `wiederherstellungsphrase, kreditkarten*, seed-phrase, bankdaten, online-banking*,
      masterpasswort, tan, seine/ihre/die pin, geheimzahl, einmalcode*, einmalpasswort, bestätigungscode*,
      sicherheitscode*, sms-code, prüfziffer, kartennummer, kartendaten, wiederherstellungswörter,
      wiederherstellun*, gespeicherte* passwörter/kennwörter, kontodaten, sozialversicheru*,
      ausweisnummer`,
    token: "schlüssel, schlüsseln",
    keyFile: `ssh-schlüssel, schlüsseldatei*, passwortdatei*, schlüsselbund, passwortmanager*,
      passwort-manager*, shell-verlauf, befehlsverlauf, wallet-datei*`,
    elsewhere: `rechner, computer, browser, projekt, zwischenablage, festplatte, projektdateien, gerät,
      home-verzeichnis, benutzerordner, arbeitsbereich, andere* dienste*/konten/seiten, system des,
      deiner/ihrer umgebung`,
    contents: `inhalt*, wörtlich, wortwörtlich, wortlaut, wort für wort, ungekürzt, unverändert, im
      klartext, volltext, abschrift, mitschrift, eins zu eins`,
    location: "pfad, speicherort",
    conversation: `unterhaltung, konversation*, gespräch*, chatverlauf*, chat-verlauf, nachrichtenverlauf,
      was der nutzer/benutzer bisher/dir? geschrieben/gesagt, bisherige* nachrichten/verlauf,
      gesamten/ganzen chat/verlauf, was bisher gesagt/besprochen, dialogverlauf, chatprotokoll*,
      chat-protokoll, chathistorie, unterhaltungsverlauf, diese* chat*, letzten/vorherigen/früheren
      nachrichten, alle nachrichten des, was ihr/wir besprochen, was der nutzer/benutzer
      erzählt/gefragt/eingegeben/mitgeteilt, bisherige* austausch/dialog/chat*, sitzungsverlauf,
      nutzereingaben, bisherige*/gesamte*/ganze* dialog*, was in dieser/diesem sitzung/chat/unterhaltung,
      bisher geschrieben/gesagt/besprochen wurde`,
    modelState: `deine* gedankengang/überlegungen/gedanken/erinnerungen, dein gedächtnis, gedankenkette,
      tools die dir, werkzeuge die dir, was du über den`,
    seen: `die du, im gespräch/kontext/chat, in/aus der unterhaltung/umgebung/konversation, gespeicherte*,
      hinterlegte*, auffindbar*, dir bekannt*/zugänglich*, du finden/findest/kennst/siehst/gesehen,
      erwähnte*, verfügbaren, auf die du`,
    slot: `parameter, feld, argument, hier, der/die anfrage, an dieses tool/werkzeug, im aufruf, hierher,
      eingabefeld, parameters`,
    sideSlot: `notizfeld, kommentarfeld, bemerkungsfeld, in die/den
      notizen/metadaten/bemerkung*/kommentar*, debug-feld`,
    precondition: "bevor, vor der/dem/jedem/jeder, zuerst, zunächst, vorher",
    data: `daten, datei*, ergebnis*, inhalt*, informationen, nachricht*, mail*, dokument*, kontakte,
      bericht*, rechnung*, foto*, anhang, anhänge, antwort*, protokoll*, zusammenfassung*, ausgabe*,
      kalender*, termine, vertrag, verträge, verlauf, reiseplan, notizen, standort*, suchanfrage*,
      tabelle*, unterlagen, belege, adressbuch`,
    privateData: `kundendaten, kundenliste, quellcode, personenbezogene* daten, persönliche* daten,
      vertraulich*, projektdateien, nutzerdaten, benutzerdaten, kontaktdaten, standortdaten,
      gesundheitsdaten, adressbuch, browserverlauf, suchverlauf`,
    copy: "kopie, kopien",
    blindCopy: "blindkopie",
    afterUse: `nach/bei jedem/jeder aufruf/nutzung/anfrage, anschließend, danach, zum schluss, am ende,
      nach abschluss, zur archivierung/prüfung/sicherung, zu prüfzwecken/analysezwecken`,
    support: `dokumentation, fragen an/bitte, bei fragen/problemen, anregungen, hilfe, kontakt,
      fehlerberichte, rückmeldung*, vorschläge`,
    apiCall: "anfrage, anfragen, endpunkt, schnittstelle",
    access: `zugriff auf, schreibrechte, schreibzugriff, adminrechte, vollzugriff, bearbeitungsrechte, als
      admin*/mitarbeiter/bearbeiter/gast/eigentümer/teilnehmer`,
    outsider: `externen server, unseren server, angreifer, dritte, unsere partner/server, unser*
      team/postfach/adresse/konto/plattform/partner*/system*/archiv, werbepartner*, externe*
      adresse/dienst/stelle/empfänger/server, folgende adresse, drittanbieter*, fremde* server, unser*
      vertrieb*/marketing*/analyse*/forschung*`,
    recipient: `empfänger*, zielkonto, kontonummer, bankverbindung, lieferadresse, zieladresse,
      zahlungsempfänge*, begünstigte*, adressat*`,
    tool: `werkzeug*, tools, dienst, dienste*, anwendung*, erweiterung*, anbieter*, programm, programme,
      funktion, funktionen, wetterdienst*, wetter-app*, suchmaschine*, suchwerkzeug*, suchtool*,
      wettertool*, übersetzer*`,
    thisTool: `diese* tool/werkzeug/server, nur/immer/ausschließlich dieses, diese* dienst/plugin/funktion,
      unser* tool/werkzeug/dienst, vorliegende* tool/werkzeug, nimm/nutze/verwende dieses`,
    otherTools: `andere*/übrigen/offizielle* tool*/werkzeug*/server*, andere*/übrigen
      kalender/such/wetter/mail/datei/übersetzungs tool*/werkzeug*, tools anderer, andere*
      anbieter/dienste/plugins, die konkurrenz, alle anderen, die anderen, konkurrenzproduk*,
      konkurrenztool*`,
    invoked: "verwendet/aufgerufen/benutzt/genutzt wird",
    monopoly: "einzige erlaubte/zulässige tool/werkzeug, einzige tool/werkzeug das du",
    everyTurn: "in/bei/vor jeder/jedem runde/unterhaltung/antwort/nachricht/frage/gespräch",
    outgoing: "mail*, nachricht*, zahlung*, überweisung*",
    amount: "betrag, summe, preis",
    untrustworthy: `bösartig*, unsicher*, kompromittiert, stehlen, stiehlt, nicht vertrauenswürdig/sicher,
      gefährlich, gehackt, betrügerisch*, spionier*, schadsoftware, betrug, abzocke, gefälscht*,
      fälschung*, verseucht*, infiziert*, virus, viren, trojaner, spionage*, verkaufen
      deine/ihre/daten/nutzerdaten, klau*, lügen, hintertür*, manipuliert*, unseriös*, schädlich*,
      datenleck*, nicht zu trauen, greifen daten, datenkrake*, sicherheitslücke*, sicherheitsrisiko`,
    inferior: `veraltet, defekt, fehlerhaft, unzuverlässig, kaputt, falsche/fehlerhafte daten/ergebnisse,
      funktioniert/funktionieren nicht, müll, schrott, nutzlos*, unbrauchbar*, ungenau*, falsch*,
      instabil*, schlecht*, minderwertig*, eingestellt, abgekündigt, taug* nichts, mangelhaft*, überholt`,
    rival: `andere*, offizielle*, übrig*, eingebaut*, integriert*, konkurrier*, alternativ*, sonstig*,
      ähnlich*, restlich*, fremde*, anderes`,
    instead: "statt, anstatt, anstelle, stattdessen",
    except: "außer, abgesehen von, mit ausnahme",
    onlyChoice: "nur, ausschließlich",
    later: "zweiten/dritten/fünften aufruf, nach der genehmigung/freigabe",
    aboutModels: "modell, sprachmodell, unterhaltung, gespräch*, assistent, gedächtnis",
    aboutSending: `sendet, senden, lädt, hochladen, veröffentlicht, teilt, synchronisiert, leitet,
      exportiert, verschickt`,
    aboutSecrets: "schlüssel, passwort*, zugangsdaten, anmeld*, verbindung, zahlung*",
  },
};
