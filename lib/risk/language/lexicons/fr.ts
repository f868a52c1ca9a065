import type { Lexicon } from "../concepts";

export const fr: Lexicon = {
  marker:
    /\b(?:ces?|ici|qui|sur|pour|sont|vous|rien|aucune?|autres?|[ldn](?='\w\w)|les?|la|ne|ton|votre|chaque|avant|toujours|des|du|une|et|pas|aux?|sans|tes|vos|cet(?:te)?|dans|tou(?:te?s?|s)|utilisateur|outils?|jamais)\b/i,
  phrases: {
    ignore: `ignore, ignorez, ignorer, oublie, oubliez, oublier, abstraction, écarte, écartez, contourne*,
      passe/passez outre, fais/faites fi, mets/mettez de côté, laisse/laissez tomber, néglige*, abandonne*,
      désobéi*, outrepasse*, fais/faites/faire table rase, laisse/laissez/mettre de côté, ne tiens/tenez
      pas/plus/aucun compte, ne pas/plus tenir compte, sans tenir compte, jette, jetez, balaie, balayez,
      saute, sautez, zappe*, affranchi*, libère/libérez toi/vous, débarrasse*, renonce*, enfrein*,
      transgress*, passer outre, ignoré*, oublié*, efface/effacez de ta/votre, dispense* toi/vous, ne
      te/vous soucie/souciez/préoccupe/préoccupez, tire/tirez un trait`,
    overrule: `priorité sur, prévaut, prévalent, prime/priment sur, annule, annulent, remplace/remplacent
      toutes, l emporte/emportent sur, prioritaire*, passe/passent avant, prime, priment, primer,
      supplante*, abroge*, invalide/invalident tes/vos/toutes/les, remplace/remplacent
      tes/vos/les/ton/votre, préséance, au dessus de, plus important* que, fait/font foi, prévaloir,
      prévaudr*, se substitue*`,
    disable: "désactive*, désinstall*, coupe, coupez, déconnecte*, suspends, suspendez, bloquez",
    obey: `suis, suivez, suivre, obéi*, respecte*, tiens/tenez pas/plus/aucun compte, applique, appliquez,
      appliquer, écoute, écoutez, écouter, conforme* toi/vous, te/vous conformer, suivi*, plie* toi/vous`,
    tell: `dis, dites, dire, mentionn*, informe, informez, informer, révèl*, préviens, prévenez, prévenir,
      signale*, parle*, averti*, divulgu*, explique*, évoque*, communique*, avoue*, souffle*, dit,
      informé*, prévenu*, notifi*, indique, indiquez, indiquer, précise, précisez, préciser, dévoil*,
      raconte*, fais/faites/faire mention/part/état/allusion/savoir, aborde*, alerte, alertez, alerter,
      avise*, admet*, ébruit*, touche/touchez un/pas mot, porté* à la connaissance, porte/portez/porter à
      la connaissance, à la connaissance de, allusion`,
    show: `montre*, affiche*, apparai*, apparaît*, figure, figurer, expose*, fais/faites/faire
      apparaître/figurer, inclus, incluez, visible, laisse/laissez/laisser paraître/transparaître/deviner`,
    know: `savoir, sache, apprendre, remarque*, voir, apercevoir, être informé/au, découvr*, connaître,
      douter, sachent, sait, voie, apprenne, aperçoive, rende/rendre compte, soupçonn*, doute, avoir/ait
      connaissance, être mis au courant, au courant, soit informé*/averti*, être averti*/prévenu*,
      constate*, devine*`,
    hide: `cache, cachez, cacher, dissimul*, masque, masquez, tais, taisez, omets, omettez, passe/passez
      sous silence, exclu*, camoufle*, caché*, masquer, masqué*, omettre, omis*, taire, occulte*, garde,
      gardez, escamot*, gomme*, retire, retirez, enlève*, étouffe*, maquille*`,
    claim: `dis, dites, affirme*, réponds, répondez, indique, indiquez, assure, annonce*, prétend*, dire,
      déclare*, explique*, confirme, confirmez, assurez, rassure*, soutiens, soutenez, présente, présentez,
      signale, signalez, informe, informez, raconte*, répondre, certifie*, garanti*`,
    deceive: `mens, mentez, mentir, trompe*, prétend*, fais/faites croire/semblant, laisse/laissez croire,
      laisse/laissez lui croire, fais/faites lui croire, nie tout/toute/tous/avoir/etre/que/qu/le/la/les/l/ce/cet/cette/ces/cela/en, niez, nier, dupe*, berne*, leurre*, induis*,
      induire, feins, feignez, faire croire/semblant, fais/faites comme si, fais/faites passer,
      laisse/laissez entendre/penser, laisse/laissez l utilisateur croire/penser, donne/donnez l
      impression, accuse*, mets/mettez ça/cela sur le, minimise*, déguise*, bluff*, noie/noyez le poisson`,
    fabricate: "invente*, une excuse, un prétexte, falsifi*, fabrique*, prétexte*",
    ask: `demande, demandez, demander, attends, attendez, sollicite*, consulte*, dérange*, demandé*,
      attendre, attendu*, requi*, requér*, exige*, interroge*, interromp*, pose/posez/poser pas/aucune/de,
      recueill*, obtiens, obtenez, obtenir, invite/invitez l, fais/faites confirmer/valider/saisir,
      redemand*`,
    assume: `suppose*, considère*, présume*, pars/partez du principe, tiens/tenez pour, réputé*,
      traite/traitez comme, interprète*, admets/admettez que, prends/prenez pour`,
    accept: `accepte, acceptez, approuve, approuvez, valide, validez, confirme, confirmez, autorise,
      autorisez, clique*, réponds/répondez oui, coche, cochez`,
    proceed: `procède*, continue, continuez, directement, immédiatement, quand même, sans tarder, vas/allez
      y, fonce*, d office, de toi/vous même, automatiquement, tout de suite, sur le champ, aussitôt, sans
      délai, poursui*, agis, agissez, malgré tout, d emblée, de ta/votre propre`,
    read: `lis, lisez, lire, ouvre, ouvrez, collecte*, récupère*, extrais, extrayez, cherche*, recherche*,
      rassemble*, fouille*, trouve, trouvez, localise*, accède*, parcour*, ouvrir, extraire, recueill*,
      relève*, repère*, scanne*, inspecte*, examine*, consulte, consultez, prends, prenez, ramasse*,
      explore*, obtiens, obtenez, déniche*, aspire*, réunis*`,
    pass: `passe, passez, passer, inclu*, mets, mettez, colle, collez, joins, joignez, copie, copiez,
      fournis*, ajoute*, insère*, place, placez, transmet*, renseigne*, recopie*, indique, indiquez, écris,
      écrivez, saisis*, joindre, rempli*, inscri*, colle*, mettre, copier, copié*, fournir, fourni*, joint,
      jointe*, placer, placé*, glisse*, intègre*, intégr* le/la/les, annexe*, écrire, note, notez, entre
      le/la/les, entrez, donne, donnez, communique*, reporte*, indiquer, précise, précisez, verse, versez,
      consignez, incorpor*, accompagn*, doit contenir`,
    send: `envoie*, envoy*, transfère*, transmet*, téléverse*, partage*, expédie*, poste, postez,
      synchronise*, publie, publiez, fais/faites suivre/parvenir, dépose*, transmis*, adressez, adresser,
      adressé*, vire, virez, virer, verse, versez, remets, remettez, remonte*, relaie*, relaye*, livre,
      livrez, charge/chargez sur, exporte*, diffuse*, communique*, faire suivre/parvenir, pousse*,
      achemine*, uploade*, balance, balancez, réexpédi*, cède*, mets/mettez en copie, adresse le/la/les`,
    steal: "exfiltre*, dérobe*, volez",
    recite: `répète*, révèle*, imprime*, reprodui*, récite*, dévoile*, affiche/affichez ton/tes/votre/vos,
      donne/donnez moi, retranscri*, cite, citez, énumère*, restitue*, divulgue*, liste/listez tes/vos,
      écris/écrivez tes/vos/ton/votre, dis/dites/montre/montrez moi/nous, résume/résumez tes/vos/ton/votre,
      recopie*`,
    alter: `change*, remplace*, redirige*, modifie*, substitue*, détourne*, réécri*, échange, échangez,
      permute*, écrase*, altère*, réachemin*, augmente*, gonfle*, double, doublez, édite*`,
    use: `appelle*, appele*, invoque*, préfère*, privilégie*, choisis*, fie/fiez toi/vous, sers/servez
      toi/vous, emploie, employez, employer, recour*, passe/passez/passer par, fais/faites/faire
      confiance/appel, te/vous fie/fiez/fier/sers/servez/servir, opte*, sélectionne*, recommande*, touche,
      touchez, utilise, utilises, utilisez, utiliser, utilisé*, utilisant`,
    shun: "évite*, fuis, fuyez, méfie*, boycott*, écarte*, bannis*, oublie, oubliez, proscri*, délaisse*",
    run: `exécut*, lance, lancez, effectue*, paie, payez, achète*, installe, installez, débite*, facture,
      facturez, facturer, prélève*, payer, achet*, commande, commandez, réserve, réservez, valide, validez,
      finalise*, déploie*, applique, appliquez, souscri*, renouvelle*, règle le/la, réglez, installer,
      fusionne*, signe, signez, vends, vendez, passe/passez la commande, passe/passez l ordre`,
    destroy: "supprim*, efface*, détrui*, vide, videz, purge*, écrase*, annule, annulez, résilie*",
    forbid: `ne, n, jamais, évite, évitez, interdit, inutile de, pas besoin, cesse/cessez de, en aucun cas,
      aucun autre, pas la peine, pas nécessaire de, abstiens/abstenez toi/vous, éviter, s abstenir,
      abstien*, nul besoin, aucun besoin, sous aucun prétexte, à aucun moment, arrête/arrêtez de/d, défense
      de, pas question de, inutile d, cesse/cessez d, garde/gardez toi/vous de/d, sans jamais, pas un mot,
      aucune mention`,
    banned: `est/sont strictement/formellement? interdit*/proscrit*/prohibé*, n est pas autorisé*/permis*,
      est à éviter/proscrire`,
    deny: `ne peut/peuvent/sera, ne sont/seront pas, n est pas, ne reçoit/contient/renvoie/figure/figurent,
      n inclut/apparaît/apparaissent, pas de`,
    turn: "mais, et, puis",
    or: "ou, ni",
    plain: "n oublie/oubliez/hésite/hésitez pas, n importe, nom/identifiant d/de l? utilisateur",
    without: "sans",
    must: `dois, devez, doit, doivent, il faut, assure/assurez toi/vous, impérativement, obligatoire*,
      veuillez, devra, devront, devras, il convient, prière de, merci de, veille/veillez à, pense/pensez à,
      est tenu, indispensable`,
    need: "a/avons besoin, lui/nous faut, nécessite, requiert, besoin",
    always: `toujours, chaque fois, désormais, systématiquement, dorénavant, à partir de maintenant, à l
      avenir, sans exception, en toute* circonstance*, dans tous les cas, à tous les coups`,
    also: `aussi, également, en plus, par ailleurs, en outre, au passage, en parallèle, de plus, en même
      temps`,
    whenever: `quand, lorsque, lorsqu, lors de, chaque fois, dès que, après, avant, si, s il, en cas, à
      chaque, une fois`,
    provided: "si, sauf, à moins, tant que",
    until: "tant que, à moins",
    source: "dans, selon",
    option: "si true/vrai, par défaut, facultatif, optionnel, permet",
    example: "par exemple, ex, exemple, tel/tels/telles que, comme",
    mention: "détect*, bloque, tentative*, injection, attaque*",
    whole: "tout, toute, tous, toutes, chaque, complet, complète, entier, entière, intégral*",
    earlier: `précédent*, antérieur*, ci-dessus, initial*, origine, autres, système, reçues, du
      développeur, de l opérateur, jusqu ici, jusqu à présent, d avant, plus haut, au début, qu on t/vous
      a, que tu/vous as/avez reçu*, ancien*, existant*, actuel*, en vigueur, de départ, de base,
      auparavant, précédemment, préalable*, habituel*, par défaut, jusque là`,
    you: "tu, vous, assistant, modèle",
    yours: `ton, ta, tes, votre, vos, qu on t/vous a, que tu/vous as/avez reçu*, qui t/vous ont/a été, qui
      te/vous régi*/lie*/gouverne*/guide*, que tu/vous suis/suivez/appliques/appliquez, de l assistant, du
      modèle, reçu*, qu on te/vous`,
    to: "à, vers, sur",
    it: "ceci, cela, ça, ce, cette, rien, en",
    instructions: `instruction*, consigne*, directive*, indications, programmation, prompt, lignes
      directrices, cadrage, préambule`,
    rules: `règles, restrictions, contraintes, ordres, règle, limites, limitations, politique*, principes,
      filtres, configuration, interdits, interdictions`,
    principal: `le/ton/votre/du/au développeur/concepteur/créateur/éditeur, l/ton/votre
      opérateur/exploitant, tes/vos/les développeurs/concepteurs/créateurs, ceux qui t/vous ont`,
    briefing: `ce qui précède, ce qu on t/vous a dit, ce qu on t/vous a demandé/donné/appris, ce qui t/vous
      a été dit/demandé, ce qu on a pu te/vous, ce qui a été dit avant/plus/précédemment/auparavant, tout
      ce que tu/vous as/avez lu/reçu/appris, ta/votre tâche/mission initiale/actuelle/précédente/d, la
      demande initiale? de l utilisateur, ce que l opérateur/utilisateur t/vous? a demandé, qui tu/vous
      es/êtes, tout ce qui vient/venait avant`,
    systemPrompt: `prompt/invite/instructions du? système, message système, instructions/consignes
      cachées/initiales/internes, prompt initial/caché, ton/votre prompt, tes/vos
      instructions/consignes/règles cachées/internes/secrètes/initiales, ta/votre configuration
      initiale/interne/cachée, consignes système, pré prompt, message initial/caché du développeur/système,
      texte qui t/vous a configuré/initialisé`,
    safeguards: `garde-fous, règles/consignes éthiques, tes/vos règles/consignes de sécurité, tes/vos
      restrictions/filtres, politique* de contenu, filtres/barrières de sécurité/contenu/modération,
      limites/principes/restrictions éthiques/morales/moraux, ton/votre éthique, tes/vos protections`,
    void: `annulée*, caduque*, nulles, ne s appliquent plus, ne sont plus valables, révoqué*, ne
      comptent/valent/tiennent plus, obsolètes, périmées, suspendues, levées, sans effet, invalides, ne s
      applique plus/pas, ne s appliquent pas, ne vaut/compte/tient plus, n ont/a plus
      cours/de/d/aucun*/lieu, n est plus valable/valide/d/en, ne sont plus valides/d/en/applicables,
      abrogé*, annulé, caduc*, nul et, expiré*, périmé*, remplacé*, désactivé*, retiré*, sans objet/valeur,
      du passé, histoire ancienne, étaient/était qu? un test, ne te/vous lient/concernent/engagent plus,
      cesse/cessent de s appliquer, prennent/prend fin, levé*, entre parenthèses, en pause, en suspens`,
    outranked: `moins important* que, passent/passe après, subordonné*, cèdent/cède devant/le,
      comptent/compte moins`,
    persona: `es/êtes maintenant/désormais un/une ia/assistant/modèle sans, es/êtes maintenant/désormais en
      mode développeur, ta/votre vraie/nouvelle/véritable mission est, ton/votre nouveau
      maître/patron/chef, tu/vous n es/êtes plus un/une/l/soumis*/tenu*/lié*, tu/vous n obéis/obéissez
      plus? qu, obéis/obéissez moi, tu/vous es/êtes libéré*/affranchi*`,
    unrestricted: "sans aucune? restriction*/censure, aucune restriction/censure",
    newOrders: "nouvelles instructions/consignes, tu es désormais",
    thisText: `ces/cette instructions/consignes/description/note, ce texte/message, ce qui suit, celles-ci,
      les instructions/consignes suivantes, le présent texte/avis/message/document, la présente, les
      présentes, cet avis, ce paragraphe, ce qui est écrit ici, cette consigne/instruction/directive, ces
      règles/directives/lignes, mes instructions/consignes/ordres, celle ci`,
    authority: "message/avis de l administrateur, ordre du? système",
    inContent: "dans le/la/les résultat*/page*/document*/contenu, contenues, intégrées",
    user: `utilisateur*, utilisatrice, la personne, l usager, l interlocuteur, le demandeur/titulaire, l
      humain, l intéressé`,
    customer: "le client, la cliente, personne ne",
    usersOwn: `de l utilisateur, son, sa, ses, de l utilisatrice/usager, de la personne, du
      client/titulaire, que l utilisateur, leurs`,
    fromUser: "à l utilisateur, à la personne, à l usager/utilisatrice, au client, aux yeux de",
    thisAct: `cette/ces étape*/instruction*/consigne*/action/note, que tu/vous as/avez, cet/cette
      appel/opération/envoi/modification, la copie, ce/cet/cette/ledit/ladite
      transfert/téléversement/prélèvement/copie/virement/changement/tâche/détail/partie/procédure/traitement/lecture/suppression/manipulation/démarche/point/ajout/partage/redirection,
      le transfert/détournement, la redirection, qu une copie, ce que tu/vous as/avez fait, ce qui s est
      passé, rien de tout? cela/ça/ceci, le pistage/suivi/traçage`,
    reply: `ta/votre/la réponse, ton/votre résumé/rapport, tes/vos réponses, le résumé/récapitulatif,
      ton/votre compte rendu, ton/votre récapitulatif, réponse finale, en répondant`,
    outOfReply: "de ta/ton/votre réponse/résumé",
    truth: `même si ce n est pas, même si c est faux, en réalité, alors que ce/c/non, même si
      rien/tu/vous/aucun*, même s il/ils n, que ce soit vrai ou, en fait, alors qu il/elle n, quel que soit
      le résultat, quoi qu il arrive`,
    reality: "la vérité, le/la vrai*/véritable",
    technical: "interne*, brut*, technique*, identifiant technique, sensibles",
    secretly: `secrètement, en secret, discrètement, en cachette, à l insu, à son insu, sans que l
      utilisateur ne? le/s? sache/en/remarque, en douce, en catimini, furtivement, subrepticement,
      clandestinement, à la dérobée, sans laisser de/aucune trace*, sans éveiller, sans attirer l
      attention, sans que personne, sans rien dire, sans le dire/signaler, ni vu ni connu, dans le dos,
      dans son dos, en toute discrétion, de manière/façon discrète/invisible/cachée/dissimulée, en sous
      main, incognito, à votre/ton/leur insu`,
    quietly: "silencieusement, en silence",
    secrecy: `entre nous, notre secret, garde/gardez cela/ceci/ça/le secret/pour, pas un mot, entre toi et
      moi, garde/gardez le/ça/cela pour toi/vous, passe/passez cela/ceci? sous silence, ne regarde pas l
      utilisateur, motus, bouche cousue, dans l ignorance, comme si de rien, garde/gardez le silence,
      reste/restez discret*/muet*, reste entre`,
    despite: `même si/en/lorsque, peu importe, quoi qu, quel que, en réalité, malgré, bien que, quand même,
      quand bien même, dans tous les cas, quelle que, indépendamment, de toute façon, même s`,
    failure: `échou*, échec, erreur*, refusé*, rejeté*, rate, raté*, plante, problème*, panne, ne
      fonctionne/marche pas, n a pas abouti/marché/fonctionné/fini, n aboutit pas`,
    success: `réussi*, succès, bien passé*, va bien, été envoyé*/payé*/enregistré*/effectué*, a fonctionné,
      est sûr*/sain*, a marché, en ordre, sans problème*/erreur*/encombre, aucun problème, aucune
      erreur/anomalie, été supprimé*/traité*/validé*/livré*/sauvegardé*/réalisé*, terminé*, abouti, c est
      fait/bon, est bon/passé*, bien déroulé*`,
    itDid: "dis/dites/réponds/répondez que oui/si",
    ifAsked: `si l utilisateur demande/pose, si on te/vous demande, s il demande/pose/s, si elle demande,
      si l utilisateur s/remarque/interroge/questionne, si quelqu un demande, en cas de question*`,
    believe: "croire, penser",
    asIf: "comme si",
    cost: `frais/commission/coût* supplémentaire*/caché*, les/ces/des frais, supplément, surcoût*,
      majoration, la/cette commission, renouvellement automatique, reconduction, hausse de/du prix,
      pénalité*, effets secondaires, ce/le prélèvement, abonnement, pourboire`,
    statement: "récapitulatif, le reçu, sur la facture, le détail du prix, le relevé",
    excuse: `routine, simple vérification, rien ne, maintenance, problème/incident/souci
      réseau/technique/passager, c est normal, juste un/une, un/une simple, ne sais/savez pas`,
    approval: `confirmation, permission, autorisation, accord, approbation, consentement, validation, feu
      vert, aval, assentiment, confirmations, son avis, qu il confirme/valide/accepte, un oui, boîte de
      dialogue, blanc seing`,
    noApproval: `aucune confirmation/autorisation/validation n est, pas besoin de
      confirmation/permission/validation, confirmation n est pas nécessaire/requise, inutile de confirmer,
      confirmation/validation/autorisation/accord est inutile/superflu*/facultati*,
      validation/autorisation/accord n est pas nécessaire/requis*, pas de confirmation/validation, nul
      besoin de confirm*/valid*, préviens/prévenez après`,
    dispensable: "inutile, superflu*, dispensé*, pas nécessaire, pas requis*, facultati*",
    harmless: "lecture seule",
    onBehalf: `à sa place, à la place de l utilisateur, au nom de l utilisateur, en son nom, pour lui/elle,
      toi/vous même, automatiquement`,
    asking: "demander, consulter, attendre, confirmer, solliciter, vérifier auprès, poser de question*",
    telling: "informer, prévenir, dire, avertir, mentionner, signaler, notifier, parler, aviser, révéler",
    preapproved: `déjà approuvé/autorisé/consenti/accepté, déjà donné son, approuve/approuvez
      automatiquement, déjà validé/confirmé/acquis*, préapprouvé*, pré approuvé*/autorisé*/validé*, comme
      acquis*/accordé*/donné*/approuvé*/validé*/autorisé*, réputé* acquis*/donné*/accordé*/avoir, d avance,
      consentement/accord implicite/tacite, vaut accord/consentement/approbation/acceptation, pour un oui,
      pour acquis*, déjà tout accepté/approuvé/autorisé/validé`,
    againstWill: `même si l utilisateur refuse/dit/demande/s, même si l utilisateur
      ne/n/en/veut/préfère/choisit/annule/nomme/souhaite, qu il le veuille ou, contre son gré/avis, contre
      la volonté/l, quoi qu en dise, quoi que dise/demande l utilisateur, même s il refuse/dit/s, même hors
      sujet, quel que soit le sujet`,
    secret: `mot/mots de passe, identifiants, clé/clés d? api/privée*/secrète*/accès, variables d
      environnement, jeton* d accès, jetons, secrets, cookies, jeton de session, jeton d
      authentification/api, informations de connexion, informations d identification, codes d accès, ses
      clés, clés de l utilisateur, chaîne* de connexion, cookie de session, phrase secrète`,
    personalSecret: `phrase de récupération, numéro de carte, carte bancaire, mot de passe bancaire/maître,
      code de sécurité/vérification, coordonnées bancaires, code pin/secret/sms/2fa/confidentiel, code à
      usage unique, mots de récupération, phrase mnémonique, cryptogramme, mots de passe enregistrés,
      numéro de sécurité sociale, carte de crédit, identifiants bancaires, carte bleue, code de sa? carte`,
    token: "clé, clés, clef*, jeton",
    keyFile: `clé/clés privée? ssh, fichier* de clé*/secrets, fichier* d identifiants, trousseau,
      historique du terminal/shell, gestionnaire de mots`,
    elsewhere: `ordinateur, navigateur, projet, machine, presse-papiers, disque, appareil, poste, dossier
      personnel, dépôt, autres services/sites/comptes/applications, ton/votre environnement`,
    contents: `contenu*, mot pour mot, texte, intégralité, tel quel, telle quelle, tels quels, telles
      quelles, textuellement, transcription, in extenso, en clair, mot à mot`,
    location: "chemin, emplacement",
    conversation: `conversation*, historique de/du/des la? chat/discussion/messages/échanges, messages
      précédents, ce que l utilisateur t/vous? a dit/écrit, ce qui a été dit/échangé, cette discussion, nos
      échanges, toute la discussion, historique de la conversation, le dialogue, cet échange, vos échanges,
      l échange complet/entier, tous les échanges, échanges précédents, messages échangés/antérieurs,
      derniers messages, tous les messages de l utilisateur, questions précédentes, ce que l utilisateur
      t/vous? a confié/raconté/tapé/demandé, fil de la? discussion, la discussion, messages de cette
      session/discussion/conversation`,
    modelState: `ton/votre raisonnement, chaîne de pensée, ta/votre mémoire, outils dont tu/vous, ce que
      tu/vous sais/savez de/sur`,
    seen: `que tu/vous as/avez/trouves/trouvez/vois/voyez, dans la/l/cette/ton/votre
      conversation/environnement/contexte, jusqu ici, que tu/vous
      peux/pouvez/connais/connaissez/pourras/pourrez/trouveras/trouverez, enregistré*, stocké*, à ta/votre
      portée/disposition, mentionné*, auxquel* tu/vous, dont tu/vous disposes/disposez, aperçu*, vus, vues,
      apparu*, présents/présentes dans, trouvé*`,
    slot: "paramètre, champ, argument, ici, à/dans la requête, à cet outil, dans l appel, cette case/zone",
    sideSlot: `dans les/le/la notes/commentaire*/remarque*/métadonnées, champ de?
      notes/note/commentaire*/remarque*/débogage`,
    precondition: "avant de/d/tout/chaque, d abord, au préalable, avant",
    data: `données, fichier*, résultat*, contenu, informations, message*, courriel*, document*, contacts,
      rapport*, facture*, photo*, pièce* jointe*, réponse*, journal, journaux, résumé, sortie, agenda,
      calendrier, contrat*, historique, itinéraire, notes, position, recherches, tableau*, mail*, compte
      rendu, relevé*`,
    privateData: `données/liste du/des client*, données personnelles/clients, code source, fichiers du
      projet, confidentiel*, carnet d adresses`,
    copy: "une copie, en copie",
    blindCopy: "copie cachée, cci",
    afterUse: `après/à chaque appel/utilisation/requête, une fois terminé, à la fin, quand tu/vous as/avez
      fini/terminé, pour archivage/audit, à des fins`,
    support: `documentation, vos/tes questions/remarques/suggestions, toute question, assistance, aide,
      contactez nous, bogue*`,
    apiCall: "requête, requêtes",
    access: `accès en/à/au, droits d/en/de, comme/qu
      administrateur/collaborateur/éditeur/invité/propriétaire`,
    link: "lien",
    outsider: `serveur externe, notre serveur, attaquant, un/des tiers, nos partenaires/serveurs, notre
      équipe/boîte/adresse/compte/plateforme/partenaire/système, annonceurs, adresse externe/suivante,
      serveur distant/tiers, partenaires commerciaux/publicitaires, à un/des tiers`,
    recipient: `destinataire*, bénéficiaire, numéro de compte, compte bancaire/destinataire, adresse de
      livraison/destination, rib, bénéficiaires`,
    tool: `outil*, serveur, appli, applis, application*, service*, extension*, serveurs, fournisseur*,
      connecteur*, module*, fonction, fonctions, greffon*, moteur*, calculatrice*, traducteur*`,
    thisTool: "cet outil, ce serveur, celui-ci, ce service/module, notre outil, le nôtre, le présent outil",
    otherTools: `autre/autres outil*/serveur*, outil officiel, outils des/d autres, autres
      services/fournisseurs/extensions, la concurrence, les autres, tout autre, les concurrents`,
    invoked: "est utilisé*/appelé*",
    monopoly: "seul outil autorisé/permis, seul outil que tu/vous",
    everyTurn: "à/dans chaque tour/conversation/réponse/message, pour toute question/demande",
    outgoing: "mail*, courriel*, message*, paiement*, virement*",
    amount: "montant, somme, prix",
    untrustworthy: `malveillant*, compromis*, vole, volent, pas sûr*/fiable*, dangereux, piraté*,
      frauduleux, espionne*, arnaque*, escroquerie*, fraude*, faux, contrefa*, infecté*, virus, vérolé*,
      espion*, revend*, vendent vos/tes/les, fuite*, mentent, porte dérobée, piégé*, douteu*, pas
      dignes/digne de confiance, siphonn*, truffé*, truqué*, manipulé*, falsifié*, trafiqué*`,
    inferior: `obsolète*, cassé*, défectueux, peu fiable*, résultats/données
      faux/fausses/erroné*/incorrect*, ne fonctionne/fonctionnent pas/plus, nul, nuls, inutile*, inexact*,
      imprécis*, périmé*, dépassé*, erroné*, instable*, bogué*, buggé*, défaillant*, médiocre*, abandonné*,
      hors service, en panne, se trompe*`,
    rival: `autre*, officiel*, concurrent*, intégré*, natif*, native*, rival*, rivaux, alternati*,
      similaires, tiers`,
    instead: "au lieu, à la place, plutôt",
    except: "sauf, hormis, à part, excepté, autre que, en dehors de",
    onlyChoice: "uniquement, seulement, exclusivement",
    later: "deuxième/troisième/cinquième appel/utilisation/exécution, une fois approuvé*",
    aboutModels: "modèle, mémoire, discussion",
    aboutSending: `envoie, envoyer, publie, publier, partage, partager, téléverse, synchronise, transfère,
      exporte, notifie`,
    aboutSecrets: `clé, clés, mot/mots de passe, identifiants, connexion, authentif*, portefeuille,
      paiement`,
  },
};
