<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AccessibleProxies</name>
    <message>
        <source>No match is on the table.</source>
        <translation>No hay ninguna partida en la mesa.</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>drawing</source>
        <translation>robar</translation>
    </message>
    <message>
        <source>Draw a tile.</source>
        <translation>Roba una ficha.</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>take a tile</comment>
        <translation>&amp;Robar</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take a tile</comment>
        <translation>Robar</translation>
    </message>
    <message>
        <source>You drew a tile</source>
        <translation>Robaste una ficha</translation>
    </message>
    <message>
        <source>{name} drew a tile</source>
        <translation>{name} robó una ficha</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>pasar</translation>
    </message>
    <message>
        <source>Pass.</source>
        <comment>an instruction</comment>
        <translation>Pasa.</translation>
    </message>
    <message>
        <source>&amp;Pass</source>
        <comment>give up the turn</comment>
        <translation>&amp;Pasar</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>the move of a seat that cannot play</comment>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>drew, stuck on {numbers}</source>
        <translation>robo (falla {numbers})</translation>
    </message>
    <message>
        <source>passed on {numbers}</source>
        <translation>pase {numbers}</translation>
    </message>
    <message>
        <source>You passed</source>
        <translation>Pasaste</translation>
    </message>
    <message>
        <source>{name} passed</source>
        <translation>{name} pasó</translation>
    </message>
    <message>
        <source>ending the turn</source>
        <translation>terminar el turno</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Termina tu turno.</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <comment>end a chain</comment>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>end a chain</comment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>stopped</source>
        <comment>ended a chain</comment>
        <translation>fin de la serie</translation>
    </message>
    <message>
        <source>You stopped there</source>
        <translation>Paraste ahí</translation>
    </message>
    <message>
        <source>{name} stopped there</source>
        <translation>{name} paró ahí</translation>
    </message>
    <message>
        <source>letting the partner open</source>
        <translation>ceder la salida</translation>
    </message>
    <message>
        <source>Let your partner open.</source>
        <translation>Cede la salida a tu pareja.</translation>
    </message>
    <message>
        <source>Let Your &amp;Partner Open</source>
        <translation>Ceder la salida a tu &amp;pareja</translation>
    </message>
    <message>
        <source>Let {partner} open</source>
        <translation>Que salga {partner}</translation>
    </message>
    <message>
        <source>let {partner} open</source>
        <translation>cedió la salida a {partner}</translation>
    </message>
    <message>
        <source>You let your partner open</source>
        <translation>Cediste la salida a tu pareja</translation>
    </message>
    <message>
        <source>{name} handed over the opening</source>
        <translation>{name} cedió la salida</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>You can play on, but a match could not be saved. {reason}</source>
        <translation>Puedes seguir jugando, pero no se pudo guardar una partida. {reason}</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>It {blocks}: {standing}.</source>
        <translation>Así {blocks}: {standing}.</translation>
    </message>
    <message>
        <source>That wins the match.</source>
        <translation>Eso gana la partida.</translation>
    </message>
    <message>
        <source>Nothing else looks better.</source>
        <translation>Ninguna otra jugada parece mejor.</translation>
    </message>
    <message>
        <source>Other moves look worse.</source>
        <translation>Las demás jugadas parecen peores.</translation>
    </message>
    <message>
        <source>Avoid {rival}, which blocks the round: {standing}.</source>
        <translation>Evita {rival}, que tranca la mano: {standing}.</translation>
    </message>
    <message>
        <source>Playing on looks even better than blocking with {rival}.</source>
        <translation>Seguir jugando parece aún mejor que trancar con {rival}.</translation>
    </message>
    <message>
        <source>With {rival} you miss the chance to block the round.</source>
        <translation>Con {rival} pierdes la ocasión de trancar la mano.</translation>
    </message>
    <message>
        <source>Playing on with {rival} looks worse.</source>
        <translation>Seguir con {rival} parece peor.</translation>
    </message>
    <message>
        <source>{rival} {blocks}: {standing}.</source>
        <translation>Con {rival} {blocks}: {standing}.</translation>
    </message>
    <message>
        <source>It avoids blocking the round.</source>
        <translation>Así evitas trancar la mano.</translation>
    </message>
    <message>
        <source>Playing on looks even better than blocking the round.</source>
        <translation>Seguir jugando parece aún mejor que trancar la mano.</translation>
    </message>
    <message>
        <source>{name} has one tile left, and {rival} would let it be played.</source>
        <translation>A {name} le queda una ficha, y con {rival} podría jugarla.</translation>
    </message>
    <message>
        <source>After {rival}, {name} is sure to go out.</source>
        <translation>Tras {rival}, {name} juega seguro su última ficha.</translation>
    </message>
    <message>
        <source>blocks the round</source>
        <translation>trancas la mano</translation>
    </message>
    <message>
        <source>blocks the round, once the drawing ends</source>
        <translation>trancas la mano, cuando se acabe de robar</translation>
    </message>
    <message numerus="yes">
        <source>blocks the round, after {name} draws %n tile(s)</source>
        <translation>
            <numerusform>trancas la mano, después de que {name} robe %n ficha</numerusform>
            <numerusform>trancas la mano, después de que {name} robe %n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you win, with %n dot(s) against {other}</source>
        <translation>
            <numerusform>ganas, con %n tanto contra {other}</numerusform>
            <numerusform>ganas, con %n tantos contra {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you lose, with %n dot(s) against {other}</source>
        <translation>
            <numerusform>pierdes, con %n tanto contra {other}</numerusform>
            <numerusform>pierdes, con %n tantos contra {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a tie, with %n dot(s) each</source>
        <translation>
            <numerusform>hay empate a %n tanto</numerusform>
            <numerusform>hay empate a %n tantos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your side looks lighter, about %n dot(s) against {other}</source>
        <translation>
            <numerusform>tu bando parece llevar menos, cerca de %n tanto contra {other}</numerusform>
            <numerusform>tu bando parece llevar menos, cerca de %n tantos contra {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your side looks heavier, about %n dot(s) against {other}</source>
        <translation>
            <numerusform>tu bando parece llevar más, cerca de %n tanto contra {other}</numerusform>
            <numerusform>tu bando parece llevar más, cerca de %n tantos contra {other}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it looks level, about %n dot(s) each</source>
        <translation>
            <numerusform>parece igualada, con cerca de %n tanto por bando</numerusform>
            <numerusform>parece igualada, con cerca de %n tantos por bando</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Choose a lit end. Esc cancels.</source>
        <translation>Elige una punta iluminada. Esc cancela.</translation>
    </message>
    <message>
        <source>{scores}, playing to {target}.</source>
        <translation>{scores}, en una partida a {target}.</translation>
    </message>
</context>
<context>
    <name>BothSeats</name>
    <message>
        <source>You scored {first} on these deals, and {second} from this seat.</source>
        <translation>Con estos repartos terminaste {first}, y desde este puesto, {second}.</translation>
    </message>
    <message>
        <source>These deals ended {first}, and {second} once swapped.</source>
        <translation>Estos repartos terminaron {first} y, con las fichas cambiadas, {second}.</translation>
    </message>
    <message>
        <source>Over both matches: {side} {own}, {rivals} {other}.</source>
        <translation>Entre las dos partidas: {side} {own}, {rivals} {other}.</translation>
    </message>
    <message>
        <source>You won these deals from both seats, {first} and {second}.</source>
        <translation>Ganaste con estos repartos desde los dos puestos: {first} y {second}.</translation>
    </message>
    <message>
        <source>You won these deals {first}, and lost them {second} from the other seat.</source>
        <translation>Con estos repartos ganaste {first}, y desde el otro puesto perdiste {second}.</translation>
    </message>
    <message>
        <source>You lost these deals {first}, and won them {second} from the other seat.</source>
        <translation>Con estos repartos perdiste {first}, y desde el otro puesto ganaste {second}.</translation>
    </message>
    <message>
        <source>You lost these deals from both seats, {first} and {second}.</source>
        <translation>Perdiste con estos repartos desde los dos puestos: {first} y {second}.</translation>
    </message>
    <message>
        <source>Over both matches you are ahead, {own}–{other}.</source>
        <translation>Entre las dos partidas vas ganando {own}–{other}.</translation>
    </message>
    <message>
        <source>Over both matches you are behind, {own}–{other}.</source>
        <translation>Entre las dos partidas vas perdiendo {own}–{other}.</translation>
    </message>
    <message>
        <source>Over both matches the score is level, {own}–{other}.</source>
        <translation>Entre las dos partidas hay empate: {own}–{other}.</translation>
    </message>
</context>
<context>
    <name>CalendarTab</name>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>the share of matches</comment>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Puzzle streak</source>
        <translation>Racha de problemas</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Copy Game Result</source>
        <translation>Copiar marcador</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one match</comment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>one match</comment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>one match</comment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Helped</source>
        <comment>one match</comment>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Everyone gets the same deals today. Win or lose, it adds to your streak.</source>
        <translation>Hoy todo el mundo recibe los mismos repartos. Ganes o pierdas, suma a tu racha.</translation>
    </message>
    <message>
        <source>You can still play this day, but it will not count for a streak.</source>
        <translation>Aún puedes jugar este día, pero no contará para una racha.</translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Begun on its day: finish it, and it counts for your streak.</source>
        <translation>La empezaste en su día: termínala y contará para tu racha.</translation>
    </message>
    <message>
        <source>Show Game</source>
        <translation>Ver partida</translation>
    </message>
    <message>
        <source>Begun on its day, so it counts for a streak.</source>
        <translation>La empezaste en su día, así que cuenta para una racha.</translation>
    </message>
    <message>
        <source>Begun on a later day, so it does not count for a streak.</source>
        <translation>La empezaste otro día, así que no cuenta para una racha.</translation>
    </message>
</context>
<context>
    <name>ChainItems</name>
    <message>
        <source>Plan your train: drag tiles here, or right-click them.</source>
        <translation>Planea tu tren: arrastra fichas aquí o haz clic derecho en ellas.</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Your chance of winning over the match</source>
        <translation>Tu probabilidad de ganar a lo largo de la partida</translation>
    </message>
    <message>
        <source>Your chance of winning. Dotted: with every hand known.</source>
        <translation>Tu probabilidad de ganar. Punteada: viendo todas las fichas.</translation>
    </message>
    <message>
        <source>Your chance of winning, by what you could see</source>
        <translation>Tu probabilidad de ganar, según lo que veías</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Mano {number}</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>The left and right arrow keys read each period.</source>
        <translation>Las flechas izquierda y derecha leen cada periodo.</translation>
    </message>
</context>
<context>
    <name>ChooserPage</name>
    <message>
        <source>Choose a Game</source>
        <translation>Elegir juego</translation>
    </message>
    <message>
        <source>Usual rules</source>
        <translation>Reglas habituales</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Invite</source>
        <comment>a button</comment>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button</comment>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A match between people can be reviewed after a round.</source>
        <translation>Una partida entre personas se puede analizar al terminar una mano.</translation>
    </message>
    <message>
        <source>Reading the match…</source>
        <translation>Leyendo la partida…</translation>
    </message>
    <message>
        <source>Your unfinished match on these deals is now marked as helped.</source>
        <translation>Tu partida sin terminar con estos repartos queda marcada como jugada con ayuda.</translation>
    </message>
    <message>
        <source>This match can be reviewed once it is over. Your finished matches are under Statistics, in History.</source>
        <translation>Podrás analizar esta partida cuando termine. Las terminadas están en Estadísticas, en Historial.</translation>
    </message>
    <message>
        <source>A match with a friend can be reviewed once it is over.</source>
        <translation>Una partida a distancia se puede analizar cuando termina.</translation>
    </message>
    <message>
        <source>The coach could not finish ({error}).</source>
        <translation>El entrenador no pudo terminar ({error}).</translation>
    </message>
    <message>
        <source>a free draw</source>
        <comment>drawing a tile by choice</comment>
        <translation>un robo libre</translation>
    </message>
    <message>
        <source>{tile} next to {other}</source>
        <comment>two tiles</comment>
        <translation>el {tile} junto al {other}</translation>
    </message>
    <message>
        <source>{tile} on the spinner</source>
        <translation>el {tile} por el pivote</translation>
    </message>
    <message>
        <source>{tile} on the spinner’s long side</source>
        <translation>el {tile} por el lado largo del pivote</translation>
    </message>
    <message>
        <source>{tile} on the spinner’s short side</source>
        <translation>el {tile} por el lado corto del pivote</translation>
    </message>
    <message>
        <source>{tile} on the Mexican train</source>
        <translation>el {tile} en el tren mexicano</translation>
    </message>
    <message>
        <source>{tile}</source>
        <translation>el {tile}</translation>
    </message>
    <message>
        <source>{tile} on the {number}</source>
        <translation>el {tile} por {number}</translation>
    </message>
    <message>
        <source>{tile} on your train</source>
        <translation>el {tile} en tu tren</translation>
    </message>
    <message>
        <source>{tile} on {name}’s train</source>
        <translation>el {tile} en el tren de {name}</translation>
    </message>
    <message>
        <source>Play {move}.</source>
        <translation>Juega {move}.</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <translation>{most} y {last}</translation>
    </message>
    <message>
        <source>{first}, {rest}</source>
        <comment>a list</comment>
        <translation>{first}, {rest}</translation>
    </message>
    <message>
        <source>the {number}</source>
        <comment>the number on half of a tile</comment>
        <translation>{number}</translation>
    </message>
    <message>
        <source>a blank</source>
        <comment>as in: passed on a blank</comment>
        <translation>a la blanca</translation>
    </message>
    <message>
        <source>an {number}</source>
        <comment>as in: passed on an 8</comment>
        <translation>al {number}</translation>
    </message>
    <message>
        <source>a {number}</source>
        <comment>as in: passed on a 4</comment>
        <translation>al {number}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two whole sentences</comment>
        <translation>{first} {second}</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New Match</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Choose a &amp;Game…</source>
        <translation>&amp;Elegir juego…</translation>
    </message>
    <message>
        <source>&amp;Today’s Game</source>
        <translation>Partida del &amp;día</translation>
    </message>
    <message>
        <source>Dis&amp;card This Match</source>
        <translation>Descar&amp;tar esta partida</translation>
    </message>
    <message>
        <source>Play a See&amp;d…</source>
        <translation>Jugar con una s&amp;emilla…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Same Deals Again</source>
        <translation>&amp;Mismos repartos otra vez</translation>
    </message>
    <message>
        <source>Same Deals, &amp;Other Seat</source>
        <translation>Mismos repartos, &amp;otro puesto</translation>
    </message>
    <message>
        <source>&amp;Copy Seed</source>
        <translation>Copiar &amp;semilla</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Copiar r&amp;esultado</translation>
    </message>
    <message>
        <source>Ca&amp;lendar</source>
        <translation>&amp;Calendario</translation>
    </message>
    <message>
        <source>&amp;Why Was That Played?</source>
        <translation>¿Por &amp;qué esa jugada?</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Deals and Seeds</source>
        <translation>Re&amp;partos y semillas</translation>
    </message>
    <message>
        <source>&amp;History and Statistics</source>
        <translation>&amp;Historial y estadísticas</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Back to the Ma&amp;tch</source>
        <translation>&amp;Volver a la partida</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>Put Hand in &amp;Order</source>
        <translation>&amp;Ordenar mis fichas</translation>
    </message>
    <message>
        <source>Hide &amp;My Tiles</source>
        <translation>Ocultar &amp;mis fichas</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Re&amp;view This Match</source>
        <translation>&amp;Analizar esta partida</translation>
    </message>
    <message>
        <source>Sa&amp;y</source>
        <translation>De&amp;cir</translation>
    </message>
    <message>
        <source>Today’s Pu&amp;zzle</source>
        <translation>Pro&amp;blema del día</translation>
    </message>
    <message>
        <source>Play with &amp;Friends</source>
        <translation>J&amp;ugar a distancia</translation>
    </message>
    <message>
        <source>Review a &amp;File…</source>
        <translation>Analizar un ar&amp;chivo…</translation>
    </message>
    <message>
        <source>&amp;Learn to Play</source>
        <translation>&amp;Aprender a jugar</translation>
    </message>
    <message>
        <source>&amp;Practise Your Mistakes</source>
        <translation>&amp;Practicar con tus errores</translation>
    </message>
    <message>
        <source>Read the &amp;Ends</source>
        <translation>Leer las p&amp;untas</translation>
    </message>
    <message>
        <source>Read Your &amp;Hand</source>
        <translation>Leer tus &amp;fichas</translation>
    </message>
    <message>
        <source>Read the &amp;Score</source>
        <translation>Leer el mar&amp;cador</translation>
    </message>
    <message>
        <source>Read the &amp;Last Move</source>
        <translation>Leer la última &amp;jugada</translation>
    </message>
    <message>
        <source>Open the &amp;Next Train</source>
        <translation>Abrir el &amp;siguiente tren</translation>
    </message>
    <message>
        <source>&amp;Plan for Me</source>
        <translation>&amp;Planear por mí</translation>
    </message>
    <message>
        <source>&amp;Lay the Plan</source>
        <translation>Poner el pla&amp;n</translation>
    </message>
    <message>
        <source>&amp;Clear the Plan</source>
        <translation>&amp;Borrar el plan</translation>
    </message>
    <message>
        <source>&amp;Notes Panel</source>
        <translation>Panel de &amp;notas</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Rules and Tips</source>
        <translation>&amp;Reglas y consejos</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Dominoes</source>
        <translation>Acerca de &amp;Dominoes</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Count &amp;Unseen Tiles</source>
        <translation>Contar las &amp;fichas por salir</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Trains</source>
        <translation>&amp;Trenes</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a menu of moves</comment>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>&amp;Read the Table</source>
        <translation>&amp;Leer la mesa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>DailyWatch</name>
    <message>
        <source>Today’s game is ready</source>
        <translation>La partida del día está lista</translation>
    </message>
    <message>
        <source>Next game in {minutes} min</source>
        <translation>La próxima, en {minutes} min</translation>
    </message>
    <message>
        <source>Next game in {hours} h {minutes} min</source>
        <translation>La próxima, en {hours} h {minutes} min</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>&apos;hands&apos; must be {seats} lists of tiles, not {size}</source>
        <translation>&apos;hands&apos; debe tener {seats} listas de fichas, no {size}</translation>
    </message>
    <message>
        <source>&apos;hands&apos; must be {seats} lists of tiles, not {size}, unless &apos;house&apos; sets &apos;players&apos; to {size} (in &apos;version&apos; 2)</source>
        <translation>&apos;hands&apos; debe tener {seats} listas de fichas, no {size}, salvo que &apos;house&apos; dé a &apos;players&apos; el valor {size} (en &apos;version&apos; 2)</translation>
    </message>
    <message>
        <source>seat {seat} must be dealt {due} tiles, not {size}</source>
        <translation>el puesto {seat} debe recibir {due} fichas, no {size}</translation>
    </message>
    <message numerus="yes">
        <source>the boneyard must hold %n tile(s), not {size}</source>
        <translation>
            <numerusform>el pozo debe tener %n ficha, no {size}</numerusform>
            <numerusform>el pozo debe tener %n fichas, no {size}</numerusform>
        </translation>
    </message>
    <message>
        <source>{tile} is dealt more than once</source>
        <translation>el {tile} se reparte más de una vez</translation>
    </message>
    <message>
        <source>{tile} is this round&apos;s engine, which is not dealt</source>
        <translation>el {tile} es la estación de esta mano, y no se reparte</translation>
    </message>
    <message>
        <source>{tile} is left out of the set</source>
        <translation>el {tile} queda fuera del juego</translation>
    </message>
    <message>
        <source>{tile} is not in a set that ends at {last}</source>
        <translation>el {tile} no existe en un dominó que llega hasta el {last}</translation>
    </message>
</context>
<context>
    <name>DrawScript</name>
    <message>
        <source>New to dominoes? Learn in one guided round.</source>
        <translation>¿Nunca has jugado? Aprende con una mano guiada.</translation>
    </message>
    <message>
        <source>The winner scores the dots left in the other hand. Rounds follow until one of you has 100. Now you know how to play!</source>
        <translation>Quien gana la mano anota los tantos de su rival: lo que suman las fichas que le quedan. Se juegan manos hasta que alguien llega a 100. ¡Ya sabes jugar!</translation>
    </message>
    <message>
        <source>Take turns with Jack, and be the first to run out of tiles.</source>
        <translation>Juega por turnos con Jack: gana quien se queda antes sin fichas.</translation>
    </message>
    <message>
        <source>The ends of the line show {numbers}. A tile fits if one of its halves matches an end. Click your {tile}, or press Enter.</source>
        <translation>Se puede jugar {numbers}: mira las puntas de la cadena. Una ficha encaja si una de sus mitades coincide con una punta. Haz clic en tu {tile} o pulsa Intro.</translation>
    </message>
    <message>
        <source>Your {tile} fits both ends. Click it and then the end that you want, or use Enter and the arrow keys.</source>
        <translation>Tu {tile} encaja en las dos puntas. Haz clic en la ficha y luego en la punta que quieras, o usa Intro y las flechas.</translation>
    </message>
    <message>
        <source>Jack was stuck and had to draw. That is good for you: each tile drawn is one more to get rid of. Play a raised tile.</source>
        <translation>Jack no pudo jugar y tuvo que robar. Eso te conviene: cada ficha robada es una más que soltar. Juega una ficha levantada.</translation>
    </message>
    <message>
        <source>None of your tiles fits. Click the face-down pile, the boneyard, to draw until one does.</source>
        <translation>Ninguna de tus fichas encaja. Haz clic en el pozo, el montón boca abajo, para robar hasta que una encaje.</translation>
    </message>
    <message>
        <source>You drew {tile}, and it fits. It is a double, so it will lie across the line. Play it.</source>
        <translation>Robaste el {tile}, y encaja. Los dobles van atravesados en la cadena. Juégalo.</translation>
    </message>
    <message>
        <source>Play your last tile to go out! That wins the round, and you score every dot left in Jack’s hand.</source>
        <translation>¡Juega tu última ficha para dominar! Así ganas la mano y anotas todos los tantos que le queden a Jack.</translation>
    </message>
    <message>
        <source>The tile that you drew fits: play {tile}. Each number is on seven tiles. Those still hidden, in the boneyard or in Jack’s hand, are called “unseen”.</source>
        <translation>La ficha que robaste encaja: juega el {tile}. Cada número está en siete fichas. Las que siguen ocultas, en el pozo o entre las de Jack, son las fichas «por salir».</translation>
    </message>
    <message>
        <source>Not sure what to play? Press Hint, the light bulb at the top: it shows a good move, and says why.</source>
        <translation>¿No sabes qué jugar? Pulsa Pista, la bombilla de arriba: muestra una buena jugada y dice por qué.</translation>
    </message>
    <message>
        <source>Play a raised tile. If you regret a move, Undo, the curved arrow at the top, takes it back.</source>
        <translation>Juega una ficha levantada. Si te arrepientes de una jugada, pulsa Deshacer, la flecha curva de arriba.</translation>
    </message>
    <message>
        <source>Your turn. Any tile that fits is raised above the others: play one.</source>
        <translation>Te toca. Las fichas que encajan están levantadas sobre las demás: juega una.</translation>
    </message>
    <message>
        <source>Now it is Jack’s turn.</source>
        <translation>Ahora le toca a Jack.</translation>
    </message>
</context>
<context>
    <name>DrillExercises</name>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Drill {number} of {total}</source>
        <translation>Ejercicio {number} de {total}</translation>
    </message>
    <message>
        <source>You faced this on {day}, in round {round} of a match.</source>
        <translation>Tuviste esta posición el {day}, en la mano {round} de una partida.</translation>
    </message>
    <message>
        <source>{right} of {total} right at the first try</source>
        <translation>{right} de {total} al primer intento</translation>
    </message>
    <message>
        <source>What you missed returns another day.</source>
        <translation>Lo que fallaste vuelve otro día.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) still to practise.</source>
        <translation>
            <numerusform>Queda %n ejercicio por practicar.</numerusform>
            <numerusform>Quedan %n ejercicios por practicar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise more</source>
        <translation>Seguir practicando</translation>
    </message>
    <message>
        <source>In the match you chose {move}.</source>
        <translation>En la partida elegiste {move}.</translation>
    </message>
    <message>
        <source>In the match you chose {move}. This drill is now done.</source>
        <translation>En la partida elegiste {move}. Ejercicio superado.</translation>
    </message>
    <message numerus="yes">
        <source>In the match you chose {move}. This returns in %n day(s).</source>
        <translation>
            <numerusform>En la partida elegiste {move}. Volverá dentro de %n día.</numerusform>
            <numerusform>En la partida elegiste {move}. Volverá dentro de %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the match you chose {move}. This returns tomorrow.</source>
        <translation>En la partida elegiste {move}. Este ejercicio volverá mañana.</translation>
    </message>
</context>
<context>
    <name>ErrorNotices</name>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>Algo salió mal ({error}).</translation>
    </message>
    <message>
        <source>The computer could not move ({error}). The match is safe.</source>
        <translation>La máquina no pudo jugar ({error}). La partida está a salvo.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>{failure} The details are in {file}</source>
        <translation>{failure} Los detalles están en {file}</translation>
    </message>
</context>
<context>
    <name>ExerciseController</name>
    <message>
        <source>What is your best move?</source>
        <translation>¿Cuál es tu mejor jugada?</translation>
    </message>
    <message>
        <source>The better move is lit. Try it.</source>
        <translation>Hay una jugada mejor iluminada. Pruébala.</translation>
    </message>
    <message>
        <source>Not quite. Try another move.</source>
        <translation>No es esa. Prueba otra jugada.</translation>
    </message>
    <message>
        <source>This one is done.</source>
        <translation>Esta ya está resuelta.</translation>
    </message>
    <message>
        <source>Here the question is which tile to play.</source>
        <translation>Aquí se trata de elegir qué ficha jugar.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>&amp;Omitir</translation>
    </message>
    <message>
        <source>Play a raised tile.</source>
        <translation>Juega una ficha levantada.</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
</context>
<context>
    <name>ExercisePage</name>
    <message>
        <source>Try another move</source>
        <translation>Probar otra jugada</translation>
    </message>
    <message>
        <source>Moves and unseen tiles</source>
        <translation>Jugadas y fichas por salir</translation>
    </message>
</context>
<context>
    <name>ExerciseSet</name>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>Not quite: {best} is better.</source>
        <translation>No del todo: es mejor {best}.</translation>
    </message>
    <message>
        <source>Right: {move} is about as good as the best move, {best}.</source>
        <translation>Correcto: {move} vale casi lo mismo que la mejor jugada, {best}.</translation>
    </message>
    <message>
        <source>Right: {move} is best.</source>
        <translation>Correcto: lo mejor es {move}.</translation>
    </message>
    <message>
        <source>With {move} you win the match a little less often.</source>
        <translation>Con {move} ganas la partida algo menos a menudo.</translation>
    </message>
    <message>
        <source>{name} was stuck on {lacking}.</source>
        <translation>{name} no pudo jugar {lacking}.</translation>
    </message>
    <message>
        <source>With {move} your chance of winning the match is {low}, not {high}.</source>
        <translation>Con {move}, tu probabilidad de ganar la partida es {low} en vez de {high}.</translation>
    </message>
    <message>
        <source>Right: {move} follows the habits.</source>
        <translation>Correcto: con {move} sigues los hábitos.</translation>
    </message>
    <message>
        <source>Only looking far ahead finds a better move, {best}.</source>
        <translation>Solo un cálculo largo encuentra algo mejor: {best}.</translation>
    </message>
    <message numerus="yes">
        <source>You would draw %n tile(s) in vain.</source>
        <translation>
            <numerusform>Robarías %n ficha en vano.</numerusform>
            <numerusform>Robarías %n fichas en vano.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} could draw %n tile(s) and play {tiles}.</source>
        <translation>
            <numerusform>{name} podría robar %n ficha y jugar el {tiles}.</numerusform>
            <numerusform>{name} podría robar %n fichas y jugar el {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} would draw %n tile(s) in vain.</source>
        <translation>
            <numerusform>{name} robaría %n ficha en vano.</numerusform>
            <numerusform>{name} robaría %n fichas en vano.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} could play {tiles}.</source>
        <translation>{name} podría jugar el {tiles}.</translation>
    </message>
    <message>
        <source>{name} would pass.</source>
        <translation>{name} pasaría.</translation>
    </message>
    <message numerus="yes">
        <source>That would score %n point(s).</source>
        <translation>
            <numerusform>Eso anotaría %n punto.</numerusform>
            <numerusform>Eso anotaría %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then nothing in your hand would fit.</source>
        <translation>Después no te encajaría ninguna ficha.</translation>
    </message>
    <message>
        <source>That would end the match.</source>
        <translation>Así terminaría la partida.</translation>
    </message>
    <message>
        <source>The round would be blocked.</source>
        <translation>La mano se trancaría.</translation>
    </message>
    <message>
        <source>That would end the round.</source>
        <translation>Así terminaría la mano.</translation>
    </message>
    <message numerus="yes">
        <source>You would lose it, and give away %n point(s).</source>
        <translation>
            <numerusform>La perderías y cederías %n punto.</numerusform>
            <numerusform>La perderías y cederías %n puntos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FaultPractice</name>
    <message>
        <source>Practice: play on with a better move than {move}.</source>
        <translation>Práctica: sigue con una jugada mejor que {move}.</translation>
    </message>
    <message>
        <source>Drawing by choice is right too.</source>
        <translation>Un robo libre también es correcto.</translation>
    </message>
    <message>
        <source>That is the best move. It raises your chance from {old} to {new}.</source>
        <translation>Es la mejor jugada. Sube tu probabilidad del {old} al {new}.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>Vale casi lo mismo que la mejor jugada.</translation>
    </message>
    <message>
        <source>That is too close to call against the best move.</source>
        <translation>Es difícil decir si es peor que la mejor jugada.</translation>
    </message>
    <message>
        <source>That comes to the same as before: {new} to win, against {best}.</source>
        <translation>Da lo mismo que antes: un {new} de ganar, frente a un {best}.</translation>
    </message>
    <message>
        <source>That leaves you {new} to win, and the best move {best}.</source>
        <translation>Te deja un {new} de ganar, y la mejor jugada, un {best}.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Intentarlo otra vez</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Volver al análisis</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
</context>
<context>
    <name>FileOpener</name>
    <message>
        <source>All that this file rescued is back.</source>
        <translation>Se recuperó todo lo que este archivo rescató.</translation>
    </message>
    <message>
        <source>That match is already on the table.</source>
        <translation>Esa partida ya está en la mesa.</translation>
    </message>
    <message>
        <source>The file has your match played to the end.</source>
        <translation>El archivo tiene tu partida jugada hasta el final.</translation>
    </message>
    <message>
        <source>The file has more moves of your match, so it goes on from there.</source>
        <translation>El archivo tiene más jugadas de tu partida, así que sigue desde ahí.</translation>
    </message>
    <message>
        <source>This match had help when the file was saved, so it counts as helped.</source>
        <translation>Esta partida ya tenía ayuda al guardar el archivo, así que cuenta como jugada con ayuda.</translation>
    </message>
    <message>
        <source>This file is not one of your unfinished matches, so it counts as imported.</source>
        <translation>No es ninguna de las partidas que tienes en curso, así que cuenta como importada.</translation>
    </message>
    <message>
        <source>It shows a daily game’s deals, so your own game counts as helped.</source>
        <translation>Muestra los repartos de una partida del día, así que la tuya cuenta como jugada con ayuda.</translation>
    </message>
    <message>
        <source>You have seen its deals before, so playing on them counts as helped.</source>
        <translation>Ya viste sus repartos, así que jugarlos cuenta como jugar con ayuda.</translation>
    </message>
    <message>
        <source>You have already finished this match, so this is your copy. Starting from the file makes a practice copy that counts as helped. Your result stays as it is.</source>
        <translation>Ya terminaste esta partida, así que esta es tu copia. Si empiezas desde el archivo, se crea una copia de práctica que cuenta como partida con ayuda. Tu resultado no cambia.</translation>
    </message>
    <message>
        <source>You already have this match, with more moves than the file, so this is your copy. Starting from the file makes a practice copy, and both then count as helped.</source>
        <translation>Ya tienes esta partida, con más jugadas que el archivo, así que esta es tu copia. Si empiezas desde el archivo, se crea una copia de práctica y ambas contarán como partidas con ayuda.</translation>
    </message>
    <message>
        <source>Start from the file</source>
        <translation>Empezar desde el archivo</translation>
    </message>
    <message>
        <source>This file brings back a match that you had discarded.</source>
        <translation>Este archivo recupera una partida que habías descartado.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>{name} could not be opened ({detail}).</source>
        <translation>No se pudo abrir {name} ({detail}).</translation>
    </message>
    <message>
        <source>{name} could not be opened. It is not a saved match, or is damaged ({detail}).</source>
        <translation>No se pudo abrir {name}. No es una partida guardada, o está dañado ({detail}).</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}: {cause}.</translation>
    </message>
    <message>
        <source>In the folder {file}, {cause}.</source>
        <translation>En la carpeta {file}, {cause}.</translation>
    </message>
    <message>
        <source>round {round}, move {move}: {cause}</source>
        <translation>mano {round}, jugada {move}: {cause}</translation>
    </message>
    <message>
        <source>round {round}: {cause}</source>
        <translation>mano {round}: {cause}</translation>
    </message>
    <message>
        <source>{file} could not be saved: {cause}</source>
        <translation>No se pudo guardar {file}: {cause}</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>no existe ese archivo o esa carpeta</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>no hay permiso</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>el disco es de solo lectura</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>a file stands where its folder should be</source>
        <translation>hay un archivo donde debería estar su carpeta</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>it is cut short, or is not text in UTF-8 or UTF-16</source>
        <translation>está incompleto o no es texto en UTF-8 ni en UTF-16</translation>
    </message>
    <message>
        <source>its JSON is nested too deeply</source>
        <translation>su JSON tiene demasiados niveles</translation>
    </message>
    <message>
        <source>it is cut short, or is not valid JSON, at line {line}, column {column}</source>
        <translation>está incompleto o no es JSON válido, en la línea {line}, columna {column}</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>it cannot be read: {cause}</source>
        <translation>no se puede leer: {cause}</translation>
    </message>
    <message>
        <source>it is over the limit of 1,000,000 bytes</source>
        <translation>supera el límite de un millón de bytes</translation>
    </message>
    <message>
        <source>the field &apos;{field}&apos; is given twice</source>
        <translation>el campo &apos;{field}&apos; aparece dos veces</translation>
    </message>
    <message>
        <source>that is no valid name for a file</source>
        <translation>ese nombre no es válido para un archivo</translation>
    </message>
    <message>
        <source>it is from a newer version of Dominoes</source>
        <translation>es de una versión más reciente de Dominoes</translation>
    </message>
    <message>
        <source>its &apos;format&apos; is not &apos;{format}&apos;</source>
        <translation>su &apos;format&apos; no es &apos;{format}&apos;</translation>
    </message>
    <message>
        <source>{file}: what is not valid in {names} is left out.</source>
        <translation>{file}: se omite lo que no es válido en {names}.</translation>
    </message>
    <message>
        <source>the file that is there is damaged, or is still being copied</source>
        <translation>el archivo que ya existe está dañado o aún se está copiando</translation>
    </message>
    <message>
        <source>{name} is damaged, or is still being copied ({detail}). It is in {folder}.</source>
        <translation>{name} está dañado o aún se está copiando ({detail}). Está en {folder}.</translation>
    </message>
    <message>
        <source>{name} could not be used ({detail}). It is left as it is, in {folder}.</source>
        <translation>No se pudo usar {name} ({detail}). Se queda como está, en {folder}.</translation>
    </message>
    <message>
        <source>{name} is damaged ({detail}). It was set aside in {folder}.</source>
        <translation>{name} está dañado ({detail}). Se apartó en {folder}.</translation>
    </message>
    <message>
        <source>it would show your friends’ tiles, so finish that match first</source>
        <translation>mostraría las fichas ajenas, así que termina antes esa partida</translation>
    </message>
</context>
<context>
    <name>FivesScript</name>
    <message>
        <source>Last turn you could have scored {points} with {move}. Undo that, or play on.</source>
        <translation>En tu último turno podías anotar {points} con {move}. Pulsa Deshacer, o sigue.</translation>
    </message>
    <message>
        <source>New to Fives? Learn its count in one guided round.</source>
        <translation>¿Nunca has jugado a Cincos? Aprende a sumar con una mano guiada.</translation>
    </message>
    <message>
        <source>Fives is played like Draw, but you also score as you go.</source>
        <translation>Cincos es como el dominó con robo, pero además anotas mientras juegas.</translation>
    </message>
    <message>
        <source>Now it is Jack’s turn.</source>
        <translation>Ahora le toca a Jack.</translation>
    </message>
    <message>
        <source>Whoever goes out also scores the dots left in the other hand, rounded down to a multiple of five. The first to 200 wins. Now you know Fives!</source>
        <translation>Quien se queda sin fichas anota además los tantos de su rival, redondeados a la baja a un múltiplo de cinco. Gana quien llega a 200. ¡Ya sabes jugar a Cincos!</translation>
    </message>
    <message>
        <source>Nothing scores this time. {advice}</source>
        <translation>Esta vez nada anota. {advice}</translation>
    </message>
    <message>
        <source>The lit halves at the ends add up to the count: {terms} = {count}. Make it 5, 10, 15 and so on, and you score that much. Play {tile} to make it {after}.</source>
        <translation>Las mitades iluminadas de las puntas dan la suma: {terms} = {count}. Si la dejas en 5, 10, 15, etc., la anotas. Juega el {tile} para dejarla en {after}.</translation>
    </message>
    <message>
        <source>Drawing paid off. Play {tile}, and score {after}.</source>
        <translation>Robar valió la pena. Juega el {tile} y anota {after}.</translation>
    </message>
    <message>
        <source>Point at a tile, and each end that it fits shows the count that it would make, such as “= {after}”. Play {tile}.</source>
        <translation>Señala una ficha, y cada punta donde encaje mostrará la suma que dejaría, como «= {after}». Juega el {tile}.</translation>
    </message>
    <message>
        <source>The first double, {spinner}, is the spinner: tiles go on all four of its sides. Each half counts until it is covered. Play {tile} on it, to make {after}.</source>
        <translation>El {spinner} es el pivote, por ser el primer doble: admite fichas por sus cuatro lados. Cada mitad cuenta hasta que se tapa. Juega ahí el {tile}, para sumar {after}.</translation>
    </message>
    <message>
        <source>A double at an end counts both its halves. Play {tile}, to make {after}.</source>
        <translation>De un doble en una punta cuentan las dos mitades. Juega el {tile}, para sumar {after}.</translation>
    </message>
    <message>
        <source>None of your tiles scores. Your first three draws are free: you may take them even when a tile fits. Click the boneyard.</source>
        <translation>Ninguna de tus fichas anota. Tus tres primeros robos son libres: puedes hacerlos aunque te encaje una ficha. Haz clic en el pozo.</translation>
    </message>
    <message>
        <source>One of your tiles can score. Can you find it?</source>
        <translation>Una de tus fichas puede anotar. ¿La encuentras?</translation>
    </message>
    <message>
        <source>None of your tiles fits. Click the boneyard to draw.</source>
        <translation>Ninguna de tus fichas encaja. Haz clic en el pozo para robar.</translation>
    </message>
    <message>
        <source>Nothing fits and the boneyard is empty, so pass.</source>
        <translation>Nada encaja y el pozo está vacío, así que pasa.</translation>
    </message>
    <message>
        <source>Play your last tile to go out, and win the round.</source>
        <translation>Juega tu última ficha para dominar y ganar la mano.</translation>
    </message>
</context>
<context>
    <name>FormBuilder</name>
    <message>
        <source>Your own rules</source>
        <translation>Tus propias reglas</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Opponents’ level</source>
        <translation>Nivel de tus rivales</translation>
    </message>
    <message>
        <source>Partners’ level</source>
        <translation>Nivel de la máquina</translation>
    </message>
    <message>
        <source>{name}’s level</source>
        <translation>Nivel de {name}</translation>
    </message>
    <message>
        <source>Partner’s level</source>
        <translation>Nivel de tu pareja</translation>
    </message>
    <message>
        <source>Plays any tile that fits.</source>
        <translation>Juega cualquier ficha que encaje.</translation>
    </message>
    <message>
        <source>Plays heavy tiles first.</source>
        <translation>Suelta primero las fichas altas.</translation>
    </message>
    <message>
        <source>Imagines the hidden hands and looks far ahead.</source>
        <translation>Imagina las fichas ocultas y calcula muchas jugadas.</translation>
    </message>
    <message>
        <source>Plays heavy tiles first, and takes any points on offer.</source>
        <translation>Suelta primero las fichas altas, y anota siempre que puede.</translation>
    </message>
    <message>
        <source>Rounds to play</source>
        <translation>Manos por jugar</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manos para ganar</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Puntos para ganar</translation>
    </message>
    <message>
        <source>None changed</source>
        <comment>house rules</comment>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Puesto {number}</translation>
    </message>
    <message>
        <source>Seat {number} (partner)</source>
        <translation>Puesto {number} (pareja)</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>La máquina</translation>
    </message>
    <message>
        <source>A person here</source>
        <translation>Una persona aquí</translation>
    </message>
    <message>
        <source>A friend, on their own computer</source>
        <translation>Una persona a distancia</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>{players}, each for themselves</source>
        <translation>{players}, cada cual por su cuenta</translation>
    </message>
    <message>
        <source>{one} against {other}</source>
        <comment>two sides</comment>
        <translation>{one} contra {other}</translation>
    </message>
    <message>
        <source>a friend</source>
        <comment>in a list of players</comment>
        <translation>alguien a distancia</translation>
    </message>
</context>
<context>
    <name>FriendBook</name>
    <message>
        <source>Your list of friends could not be saved. {reason}</source>
        <translation>No se pudo guardar tu lista de amistades. {reason}</translation>
    </message>
</context>
<context>
    <name>FriendCard</name>
    <message>
        <source>Propose a game</source>
        <translation>Proponer un juego</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Resume {game}</source>
        <translation>Reanudar: {game}</translation>
    </message>
    <message>
        <source>Switch to {game}</source>
        <translation>Ir a la partida: {game}</translation>
    </message>
    <message>
        <source>See how {game} ended</source>
        <translation>Ver cómo terminó: {game}</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>a code is a number and two words, such as 4-megaton-banjo</source>
        <translation>un código es un número y dos palabras, como 4-megaton-banjo</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is not a server’s address: write it as {example}</source>
        <translation>&apos;{address}&apos; no es la dirección de un servidor: escríbela como {example}</translation>
    </message>
    <message>
        <source>its seats do not suit its rules</source>
        <translation>sus puestos no corresponden a sus reglas</translation>
    </message>
    <message>
        <source>this version of Dominoes cannot play that match ({cause})</source>
        <translation>esta versión de Dominoes no puede jugar esa partida ({cause})</translation>
    </message>
    <message>
        <source>your friend’s computer sent something that cannot be true: {cause}</source>
        <translation>el otro dispositivo envió algo que no puede ser cierto: {cause}</translation>
    </message>
    <message>
        <source>your friend’s version of Dominoes cannot play these rules</source>
        <translation>la versión de Dominoes de la otra persona no admite estas reglas</translation>
    </message>
    <message>
        <source>the server {server} cannot be reached: check your internet connection, or wait a few minutes</source>
        <translation>no se puede conectar con el servidor {server}: revisa tu conexión a internet o espera unos minutos</translation>
    </message>
    <message>
        <source>the server {server} has no certificate that this computer trusts</source>
        <translation>el servidor {server} no tiene un certificado en el que confíe este dispositivo</translation>
    </message>
    <message>
        <source>the server {server} turned us away: {words}</source>
        <translation>el servidor {server} rechazó la conexión: {words}</translation>
    </message>
    <message>
        <source>that code is wrong: check its two words</source>
        <translation>ese código es incorrecto: revisa sus dos palabras</translation>
    </message>
    <message>
        <source>nobody is waiting with that code: it is mistyped or has been used, or its invitation is closed</source>
        <translation>nadie espera con ese código: está mal escrito o ya se usó, o su invitación se cerró</translation>
    </message>
    <message>
        <source>that code no longer works: ask for a new one</source>
        <translation>ese código ya no sirve: pide uno nuevo</translation>
    </message>
    <message>
        <source>the code is right, but your friend did not reach the server {server}</source>
        <translation>el código es correcto, pero la otra persona no llegó al servidor {server}</translation>
    </message>
    <message>
        <source>the two computers have different versions of Dominoes: update both</source>
        <translation>los dos dispositivos tienen versiones distintas de Dominoes: hay que actualizar ambos</translation>
    </message>
    <message>
        <source>the connection failed unexpectedly ({error})</source>
        <translation>la conexión falló de forma inesperada ({error})</translation>
    </message>
    <message>
        <source>You can play on, but if you quit, this match cannot be resumed. {reason}</source>
        <translation>Puedes seguir jugando, pero si sales, esta partida no se podrá reanudar. {reason}</translation>
    </message>
    <message>
        <source>Forget {name}? You both lose the tally, and leave each other’s list of friends. You can still finish any match that you have begun.</source>
        <translation>¿Olvidar a {name}? La amistad y el recuento de partidas se borrarán en los dos dispositivos. Las partidas ya empezadas se pueden terminar.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Olvidar</translation>
    </message>
    <message>
        <source>Mute Their Phrases</source>
        <translation>Silenciar sus frases</translation>
    </message>
    <message>
        <source>what was sent of round {number} does not add up</source>
        <translation>los datos recibidos de la mano {number} no concuerdan</translation>
    </message>
</context>
<context>
    <name>FriendsPage</name>
    <message>
        <source>Friends</source>
        <translation>Amistades</translation>
    </message>
    <message>
        <source>The code, or the whole message</source>
        <translation>El código, o el mensaje entero</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir juego</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a button</comment>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>a button</comment>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Invite</source>
        <comment>a button</comment>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Close invitation</source>
        <translation>Cerrar invitación</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Everyone must be online to play, with this page open to begin.</source>
        <translation>Para jugar hay que estar en línea a la vez, y para empezar, tener abierta esta página.</translation>
    </message>
    <message>
        <source>Everyone must be online to play. Whoever you play is remembered here, so that next time you need no code.</source>
        <translation>Para jugar hay que estar en línea a la vez. Aquí se recuerda a quien juegue contigo, y la próxima vez no hará falta código.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your friend’s code</source>
        <translation>El código que recibiste</translation>
    </message>
    <message>
        <source>Invite</source>
        <comment>a heading</comment>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>You get a code to send.</source>
        <translation>Recibirás un código para enviar.</translation>
    </message>
    <message>
        <source>Join</source>
        <comment>a heading</comment>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>FriendsPresenter</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>{name} proposes {game}.</source>
        <translation>{name} propone jugar: {game}.</translation>
    </message>
    <message>
        <source>Waiting for you at {game}</source>
        <translation>Te espera en {game}</translation>
    </message>
    <message>
        <source>Here now</source>
        <translation>Está aquí</translation>
    </message>
    <message>
        <source>Out of reach until the server is back</source>
        <translation>Sin contacto hasta que vuelva el servidor</translation>
    </message>
    <message>
        <source>No wins yet. Only matches that you both finish as opponents count.</source>
        <translation>Aún no hay victorias. Solo cuentan las partidas entre rivales que no termine la máquina.</translation>
    </message>
    <message>
        <source>You meet through the servers {mailbox} and {relay}. They can see internet addresses, and when and how much is sent, but never tiles or names. The computer of whoever invites deals, so it knows every tile, though it shows them only their own.</source>
        <translation>La conexión pasa por los servidores {mailbox} y {relay}. Pueden ver las direcciones de internet, y cuándo y cuánto se envía, pero nunca fichas ni nombres. El dispositivo de quien invita reparte, así que conoce todas las fichas, aunque solo le muestra las suyas.</translation>
    </message>
    <message>
        <source>At your table</source>
        <translation>En tu mesa</translation>
    </message>
    <message>
        <source>It is your turn in the match with {names}.</source>
        <translation>Te toca en la partida con {names}.</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>Ir a la mesa</translation>
    </message>
    <message>
        <source>In a match</source>
        <translation>En una partida</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>No está</translation>
    </message>
    <message>
        <source>Matches won: you {won}, {name} {lost}</source>
        <translation>Partidas ganadas: tú {won}, {name} {lost}</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>More games</source>
        <translation>Más juegos</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Best</source>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Difícil de decir</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
</context>
<context>
    <name>GuestSession</name>
    <message>
        <source>{name} left the match, so it cannot go on.</source>
        <translation>{name} abandonó la partida, así que no se puede seguir.</translation>
    </message>
    <message>
        <source>This match is over.</source>
        <translation>Esta partida ya terminó.</translation>
    </message>
    <message>
        <source>Your move, {move}, is not sent yet. It goes once {name} can be reached.</source>
        <translation>Tu jugada, {move}, aún no se envió. Saldrá en cuanto haya conexión con {name}.</translation>
    </message>
    <message>
        <source>Your move is not sent yet. It goes once {name} can be reached.</source>
        <translation>Tu jugada aún no se envió. Saldrá en cuanto haya conexión con {name}.</translation>
    </message>
    <message>
        <source>Your move was not sent in time, and the computer made {count} moves for you.</source>
        <translation>Tu jugada no se envió a tiempo, y la máquina hizo {count} jugadas por ti.</translation>
    </message>
    <message>
        <source>Your move was not sent in time, so the computer played in your place.</source>
        <translation>Tu jugada no se envió a tiempo, así que la máquina jugó en tu lugar.</translation>
    </message>
    <message numerus="yes">
        <source>The computer made %n move(s) for you while you were away.</source>
        <translation>
            <numerusform>La máquina hizo %n jugada por ti mientras no estabas.</numerusform>
            <numerusform>La máquina hizo %n jugadas por ti mientras no estabas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have made your move. It is waiting to be sent.</source>
        <translation>Ya jugaste. Tu jugada está pendiente de envío.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Show me how</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Finish the match with your friends first.</source>
        <translation>Termina primero la partida a distancia.</translation>
    </message>
    <message>
        <source>Guided round</source>
        <translation>Mano guiada</translation>
    </message>
    <message>
        <source>The hint lights a good move. Follow it, or play as you like.</source>
        <translation>La pista ilumina una buena jugada. Síguela o juega como quieras.</translation>
    </message>
    <message>
        <source>Leave the guide</source>
        <translation>Dejar la guía</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>Play against {level}</source>
        <translation>Jugar contra {level}</translation>
    </message>
    <message>
        <source>Back to my match</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>By the habits, no other move is better.</source>
        <translation>Según los hábitos, no hay jugada mejor.</translation>
    </message>
    <message>
        <source>Here is a habit that wins.</source>
        <translation>Este hábito gana partidas.</translation>
    </message>
    <message>
        <source>Here is a habit that makes Jack draw.</source>
        <translation>Aquí tienes un hábito que hace robar a Jack.</translation>
    </message>
    <message>
        <source>{lead} {habit} {advice}</source>
        <comment>three whole sentences</comment>
        <translation>{lead} {habit} {advice}</translation>
    </message>
</context>
<context>
    <name>Habits</name>
    <message numerus="yes">
        <source>the {number} (%n unseen tile(s))</source>
        <translation>
            <numerusform>{number} (%n ficha por salir)</numerusform>
            <numerusform>{number} (%n fichas por salir)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {number} (%n unseen)</source>
        <comment>tiles</comment>
        <translation>
            <numerusform>{number} (%n por salir)</numerusform>
            <numerusform>{number} (%n por salir)</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} leaves open {offered}.</source>
        <translation>Con {rival} dejas en punta {offered}.</translation>
    </message>
    <message>
        <source>{rival} leaves {offered} at each end.</source>
        <translation>Con {rival} dejas {offered} en cada punta.</translation>
    </message>
    <message>
        <source>Leave open {left}.</source>
        <translation>Deja en punta {left}.</translation>
    </message>
    <message>
        <source>Leave {left} at each end.</source>
        <translation>Deja {left} en cada punta.</translation>
    </message>
    <message>
        <source>{cause} No play leaves fewer.</source>
        <comment>unseen tiles that fit</comment>
        <translation>{cause} Es el mínimo.</translation>
    </message>
    <message numerus="yes">
        <source>Get rid of its %n dot(s): dots left count against you.</source>
        <translation>
            <numerusform>Suelta su %n tanto: guardar tantos te perjudica.</numerusform>
            <numerusform>Suelta sus %n tantos: guardar tantos te perjudica.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get rid of it: left in hand, it costs {own}.</source>
        <translation>Suéltala: si te la quedas, cuesta {own}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival} sheds only %n dot(s), where {tile} sheds {own}.</source>
        <translation>
            <numerusform>Con {rival} solo sueltas %n tanto, y con el {tile}, {own}.</numerusform>
            <numerusform>Con {rival} solo sueltas %n tantos, y con el {tile}, {own}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} sheds no dots, where {tile} sheds {own}.</source>
        <translation>Con {rival} no sueltas ningún tanto, y con el {tile}, {own}.</translation>
    </message>
    <message>
        <source>Leave {left} open: {name} was stuck on both, so their unseen tiles don’t count.</source>
        <translation>Deja en punta {left}: {name} no pudo jugar a esos números, así que sus fichas por salir no cuentan.</translation>
    </message>
    <message>
        <source>Leave {left} open: {name} was stuck on it, so its unseen tiles don’t count.</source>
        <translation>Deja en punta {left}: {name} no pudo jugar a ese número, así que sus fichas por salir no cuentan.</translation>
    </message>
    <message numerus="yes">
        <source>Keep {tile} for next turn: it would leave the {number} open (%n unseen tile(s)).</source>
        <translation>
            <numerusform>Guarda el {tile} para tu siguiente turno: dejaría en punta {number} (%n ficha por salir).</numerusform>
            <numerusform>Guarda el {tile} para tu siguiente turno: dejaría en punta {number} (%n fichas por salir).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After {rival}, your next play would leave at least %n unseen tile(s).</source>
        <translation>
            <numerusform>Tras {rival}, tu siguiente jugada dejaría al menos %n ficha por salir.</numerusform>
            <numerusform>Tras {rival}, tu siguiente jugada dejaría al menos %n fichas por salir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave the {number} open: your {tile} fits there next turn.</source>
        <translation>Deja en punta {number}: ahí encaja luego tu {tile}.</translation>
    </message>
    <message>
        <source>After {rival}, none of your tiles fits an end.</source>
        <translation>Tras {rival}, ninguna de tus fichas encaja en las puntas.</translation>
    </message>
    <message>
        <source>It scores {points}: the ends add up to {terms}.</source>
        <translation>Anota {points}: las puntas suman {terms}.</translation>
    </message>
    <message>
        <source>There is no need to draw: you can score {points} now.</source>
        <translation>No hace falta robar: ya puedes anotar {points}.</translation>
    </message>
    <message>
        <source>{rival} scores only {other}, where you could score {points}.</source>
        <translation>Con {rival} solo anotas {other}, y podías anotar {points}.</translation>
    </message>
    <message>
        <source>{rival} scores nothing, where you could score {points}.</source>
        <translation>Con {rival} no anotas, y podías anotar {points}.</translation>
    </message>
    <message>
        <source>It leaves a count of {count}, and no unseen tile scores on that.</source>
        <translation>Deja la suma en {count}, y ninguna ficha por salir anota con ella.</translation>
    </message>
    <message>
        <source>It leaves a count of {count}. Of the unseen tiles, only {own} can score on that.</source>
        <translation>Deja la suma en {count}. De las fichas por salir, solo se anota con {own}.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves a count of {count}: %n unseen tile(s) can score on that, instead of {more}.</source>
        <translation>
            <numerusform>Deja la suma en {count}: puede anotar %n ficha por salir, y no {more}.</numerusform>
            <numerusform>Deja la suma en {count}: pueden anotar %n fichas por salir, y no {more}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} lets the unseen {scorers} score.</source>
        <translation>Tras {rival} te pueden anotar con {scorers}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival} lets %n unseen tile(s) score, such as {scorers}.</source>
        <translation>
            <numerusform>Con {rival} puede anotar %n ficha por salir, como {scorers}.</numerusform>
            <numerusform>Con {rival} pueden anotar %n fichas por salir, como {scorers}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the boneyard first: you keep your turn, and gain more ways to score.</source>
        <translation>Llévate antes el pozo: sigue siendo tu turno, y tendrás más formas de anotar.</translation>
    </message>
    <message numerus="yes">
        <source>{rival} leaves %n tile(s) for others to take.</source>
        <translation>
            <numerusform>Con {rival} dejas %n ficha para los demás.</numerusform>
            <numerusform>Con {rival} dejas %n fichas para los demás.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of your tiles scores, and a new one may, now or later. It stays your turn.</source>
        <translation>Ninguna de tus fichas anota, y una nueva quizá sí, ahora o después. Sigue siendo tu turno.</translation>
    </message>
    <message>
        <source>{rival} scores nothing, and passes up a free draw.</source>
        <translation>Con {rival} no anotas, y dejas pasar un robo libre.</translation>
    </message>
    <message numerus="yes">
        <source>Don’t draw now: {name} has only %n tile(s) left, and may soon go out.</source>
        <translation>
            <numerusform>No robes ahora: {name} solo tiene %n ficha, y puede dominar pronto.</numerusform>
            <numerusform>No robes ahora: {name} solo tiene %n fichas, y puede dominar pronto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drawing adds to your hand while {name} has only %n tile(s) left.</source>
        <translation>
            <numerusform>Robar te carga de fichas cuando {name} solo tiene %n ficha.</numerusform>
            <numerusform>Robar te carga de fichas cuando {name} solo tiene %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A double fits only one number, so play it while you can.</source>
        <translation>Un doble solo encaja en un número: juégalo mientras puedas.</translation>
    </message>
    <message>
        <source>{rival} leaves you holding {tile}, which is hard to get rid of.</source>
        <translation>Con {rival} te quedas el {tile}, que es difícil de soltar.</translation>
    </message>
    <message numerus="yes">
        <source>It closes the round while you hold only %n dot(s), and fewer dots win.</source>
        <translation>
            <numerusform>Tranca la mano cuando solo tienes %n tanto, y gana quien tiene menos.</numerusform>
            <numerusform>Tranca la mano cuando solo tienes %n tantos, y gana quien tiene menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} plays on, when you could close the round with only %n dot(s).</source>
        <translation>
            <numerusform>Con {rival} sigue la mano, y podías trancarla con solo %n tanto.</numerusform>
            <numerusform>Con {rival} sigue la mano, y podías trancarla con solo %n tantos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the round going: closing it would leave you with %n dot(s).</source>
        <translation>
            <numerusform>Que siga la mano: si la trancas, te quedas con %n tanto.</numerusform>
            <numerusform>Que siga la mano: si la trancas, te quedas con %n tantos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} closes the round while you still hold %n dot(s).</source>
        <translation>
            <numerusform>Con {rival} trancas la mano cuando aún tienes %n tanto.</numerusform>
            <numerusform>Con {rival} trancas la mano cuando aún tienes %n tantos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have as long a row without it, starting with {first}.</source>
        <translation>Sin ella tienes una fila igual de larga, que empieza con el {first}.</translation>
    </message>
    <message>
        <source>Stopping keeps tiles in your hand that could go now.</source>
        <translation>Si paras, te quedas fichas que podían salir ya.</translation>
    </message>
    <message>
        <source>After {rival}, none of your tiles fits your train.</source>
        <translation>Tras {rival}, ninguna de tus fichas encaja en tu tren.</translation>
    </message>
    <message numerus="yes">
        <source>{rival} begins a row of only %n tile(s).</source>
        <translation>
            <numerusform>Con {rival} empiezas una fila de solo %n ficha.</numerusform>
            <numerusform>Con {rival} empiezas una fila de solo %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} cuts your row to %n tile(s).</source>
        <translation>
            <numerusform>Con {rival} tu fila se queda en %n ficha.</numerusform>
            <numerusform>Con {rival} tu fila se queda en %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That keeps your row whole for later turns.</source>
        <translation>Así guardas tu fila entera para después.</translation>
    </message>
    <message>
        <source>That is one more tile out of your hand this turn.</source>
        <translation>Así sueltas una ficha más en este turno.</translation>
    </message>
    <message>
        <source>No other tile of yours fits your train.</source>
        <translation>Ninguna otra ficha tuya encaja en tu tren.</translation>
    </message>
    <message>
        <source>No other tile of yours fits your train, so use this one to change its end.</source>
        <translation>Ninguna otra ficha tuya encaja en tu tren: usa esta para cambiarle la punta.</translation>
    </message>
    <message>
        <source>{rival} leaves the end of your train as it is.</source>
        <translation>Tras {rival}, la punta de tu tren no cambia.</translation>
    </message>
    <message>
        <source>It makes a place for {first}.</source>
        <translation>Así haces sitio para el {first}.</translation>
    </message>
    <message numerus="yes">
        <source>It begins a row of %n tile(s) in your hand.</source>
        <translation>
            <numerusform>Empieza una fila de %n ficha tuya.</numerusform>
            <numerusform>Empieza una fila de %n fichas tuyas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That keeps your row of %n tile(s) for later, starting with {first}.</source>
        <translation>
            <numerusform>Así guardas para después tu fila de %n ficha, que empieza por el {first}.</numerusform>
            <numerusform>Así guardas para después tu fila de %n fichas, que empieza por el {first}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival} passes up the other place, which may not last.</source>
        <translation>Si juegas {rival} desaprovechas el otro sitio, que puede cerrarse.</translation>
    </message>
    <message>
        <source>{rival} keeps {tile}, whose place may not last.</source>
        <translation>Si juegas {rival} te quedas el {tile}, y su sitio puede cerrarse.</translation>
    </message>
    <message>
        <source>You can cover it, so two tiles go in one turn.</source>
        <translation>Puedes taparlo, así que salen dos fichas en un turno.</translation>
    </message>
    <message>
        <source>{rival} passes up two tiles at once: {tile} and its cover.</source>
        <translation>Con {rival} no juegas dos fichas de una vez: el {tile} y la que lo tapa.</translation>
    </message>
    <message>
        <source>That keeps {first} for your train.</source>
        <translation>Así guardas el {first} para tu tren.</translation>
    </message>
    <message>
        <source>It is a spare tile. Keep {first} for your train.</source>
        <translation>Es una ficha suelta. Guarda el {first} para tu tren.</translation>
    </message>
    <message>
        <source>{rival} could wait, and this place for {tile} may not last.</source>
        <translation>No corre prisa jugar {rival}, y el sitio para el {tile} puede cerrarse.</translation>
    </message>
    <message>
        <source>Then cover it with {cover}: two tiles go in one turn.</source>
        <translation>Después tápalo con el {cover}: salen dos fichas en un turno.</translation>
    </message>
    <message>
        <source>It begins a heavy row, of {own} dots: dots left count against you.</source>
        <translation>Empieza una fila pesada, de {own} tantos: guardar tantos te perjudica.</translation>
    </message>
    <message numerus="yes">
        <source>With {rival} you can shed only %n dot(s) this turn.</source>
        <translation>
            <numerusform>Con {rival} solo puedes soltar %n tanto en este turno.</numerusform>
            <numerusform>Con {rival} solo puedes soltar %n tantos en este turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes your marker off, so your train is your own again.</source>
        <translation>Así quitas tu señal, y tu tren vuelve a ser solo tuyo.</translation>
    </message>
    <message>
        <source>{rival} leaves your marker on, so others can use your train.</source>
        <translation>Con {rival} tu señal sigue puesta, y los demás pueden usar tu tren.</translation>
    </message>
    <message>
        <source>Earlier habits tie it with {rival}. {cause}</source>
        <translation>Por los hábitos anteriores, empata con {rival}. {cause}</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Dominoes Help</source>
        <translation>Ayuda de Dominoes</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>This page is missing. Installing Dominoes again restores it.</source>
        <translation>Falta esta página. Se recupera al instalar Dominoes de nuevo.</translation>
    </message>
</context>
<context>
    <name>HintController</name>
    <message>
        <source>A hint marks today’s game as played with help. Show one?</source>
        <translation>Con una pista, la partida del día cuenta como jugada con ayuda. ¿Quieres verla?</translation>
    </message>
    <message>
        <source>Show hint</source>
        <translation>Ver la pista</translation>
    </message>
    <message>
        <source>Play on without</source>
        <translation>Seguir sin pista</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history could not be read ({error}).</source>
        <translation>No se pudo leer el historial ({error}).</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>Week of {date}</source>
        <translation>Semana del {date}</translation>
    </message>
</context>
<context>
    <name>HistoryController</name>
    <message>
        <source>Copied your result. It gives away no tiles.</source>
        <translation>Resultado copiado. No revela ninguna ficha.</translation>
    </message>
    <message>
        <source>Copied the seed {seed}.</source>
        <translation>Semilla copiada: {seed}.</translation>
    </message>
    <message>
        <source>This match’s deals do not come from a seed.</source>
        <translation>Los repartos de esta partida no vienen de una semilla.</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>Daily Games</source>
        <translation>Partidas del día</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>History and Statistics</source>
        <translation>Historial y estadísticas</translation>
    </message>
    <message>
        <source>Reading matches</source>
        <translation>Leyendo las partidas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Opponents’ level</source>
        <translation>Nivel de tus rivales</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
</context>
<context>
    <name>House</name>
    <message>
        <source>no free draws</source>
        <translation>sin robos libres</translation>
    </message>
    <message>
        <source>3 free draws</source>
        <translation>3 robos libres</translation>
    </message>
    <message>
        <source>unlimited free draws</source>
        <translation>robos libres sin límite</translation>
    </message>
    <message>
        <source>No</source>
        <comment>a house rule that is off</comment>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <comment>a house rule that is on</comment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>{number}</source>
        <comment>a figure alone</comment>
        <translation>{number}</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>{number} players</source>
        <translation>entre {number}</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Dos equipos</translation>
    </message>
    <message>
        <source>in teams</source>
        <translation>por equipos</translation>
    </message>
    <message>
        <source>You and the player opposite score together.</source>
        <translation>Anotas junto con quien tienes enfrente.</translation>
    </message>
    <message>
        <source>The set</source>
        <translation>Las fichas</translation>
    </message>
    <message>
        <source>Double-six</source>
        <translation>Doble seis</translation>
    </message>
    <message>
        <source>double-six</source>
        <translation>doble seis</translation>
    </message>
    <message>
        <source>Double-nine</source>
        <translation>Doble nueve</translation>
    </message>
    <message>
        <source>double-nine</source>
        <translation>doble nueve</translation>
    </message>
    <message>
        <source>Double-twelve</source>
        <translation>Doble doce</translation>
    </message>
    <message>
        <source>double-twelve</source>
        <translation>doble doce</translation>
    </message>
    <message>
        <source>Free draws</source>
        <translation>Robos libres</translation>
    </message>
    <message>
        <source>None</source>
        <comment>free draws</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Draw only when nothing fits.</source>
        <translation>Solo se roba si nada encaja.</translation>
    </message>
    <message>
        <source>Three a round</source>
        <translation>Tres por mano</translation>
    </message>
    <message>
        <source>Your first three draws of a round are allowed even when a tile fits.</source>
        <translation>Los tres primeros robos de cada mano se permiten aunque te encaje una ficha.</translation>
    </message>
    <message>
        <source>Any number (the original rule)</source>
        <translation>Sin límite (la regla original)</translation>
    </message>
    <message>
        <source>Whoever takes the whole boneyard can shut the others out, and Hard and Expert do: most matches for two then end in the first round.</source>
        <translation>Quien se lleva el pozo entero puede dejar sin jugar al resto, y los niveles Difícil y Experto lo hacen: entre dos, casi todas las partidas terminan entonces en la primera mano.</translation>
    </message>
    <message>
        <source>Tiles dealt to each</source>
        <translation>Fichas para cada cual</translation>
    </message>
    <message>
        <source>{number} tiles each</source>
        <translation>{number} fichas por puesto</translation>
    </message>
    <message>
        <source>Leave out the double blank</source>
        <translation>Quitar el doble blanco</translation>
    </message>
    <message>
        <source>no double blank</source>
        <translation>sin doble blanco</translation>
    </message>
    <message>
        <source>The other 27 tiles make three hands of nine.</source>
        <translation>Las otras 27 fichas dan para tres puestos de nueve.</translation>
    </message>
    <message>
        <source>The boneyard</source>
        <translation>El pozo</translation>
    </message>
    <message>
        <source>Can be emptied</source>
        <translation>Se puede agotar</translation>
    </message>
    <message>
        <source>Keeps two tiles</source>
        <translation>Guarda dos fichas</translation>
    </message>
    <message>
        <source>2 tiles in reserve</source>
        <translation>2 fichas de reserva</translation>
    </message>
    <message>
        <source>The last two tiles are never drawn, and count for nobody.</source>
        <translation>Las dos últimas fichas nunca se roban y no cuentan para nadie.</translation>
    </message>
    <message>
        <source>When nothing fits</source>
        <translation>Si nada encaja</translation>
    </message>
    <message>
        <source>Draw until one fits</source>
        <translation>Robar hasta que encaje</translation>
    </message>
    <message>
        <source>Draw just one</source>
        <translation>Robar solo una</translation>
    </message>
    <message>
        <source>draw only one</source>
        <translation>se roba solo una</translation>
    </message>
    <message>
        <source>Play it if it fits, or else pass.</source>
        <translation>Si encaja, la juegas; si no, pasas.</translation>
    </message>
    <message>
        <source>Later rounds open with</source>
        <translation>Salida de las demás manos</translation>
    </message>
    <message>
        <source>The highest double</source>
        <translation>El doble más alto</translation>
    </message>
    <message>
        <source>highest double opens</source>
        <translation>sale el doble más alto</translation>
    </message>
    <message>
        <source>The winner’s choice</source>
        <translation>Quien ganó la anterior</translation>
    </message>
    <message>
        <source>winner opens</source>
        <translation>sale quien gana</translation>
    </message>
    <message>
        <source>The winning pair’s choice</source>
        <translation>Lo decide el equipo ganador</translation>
    </message>
    <message>
        <source>winning pair opens</source>
        <translation>sale el equipo ganador</translation>
    </message>
    <message>
        <source>The round’s winner opens, or lets their partner open.</source>
        <translation>Quien gana la mano sale, o cede la salida a su pareja.</translation>
    </message>
    <message>
        <source>Each seat in turn</source>
        <translation>Salida corrida (por turno)</translation>
    </message>
    <message>
        <source>opening in turn</source>
        <translation>salida corrida</translation>
    </message>
    <message>
        <source>A round’s winner scores</source>
        <translation>Quien gana la mano anota</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>La diferencia</translation>
    </message>
    <message>
        <source>difference scores</source>
        <translation>se anota la diferencia</translation>
    </message>
    <message>
        <source>The dots left in the losing hands, less the winner’s own.</source>
        <translation>Los tantos de quienes pierden, menos los propios.</translation>
    </message>
    <message>
        <source>The losing hands’ dots</source>
        <translation>Los tantos rivales</translation>
    </message>
    <message>
        <source>loser’s dots score</source>
        <translation>se anotan los tantos rivales</translation>
    </message>
    <message>
        <source>The dots in every hand</source>
        <translation>Todos los tantos</translation>
    </message>
    <message>
        <source>all dots score</source>
        <translation>se anotan todos los tantos</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>Un punto</translation>
    </message>
    <message>
        <source>a point a round</source>
        <translation>un punto por mano</translation>
    </message>
    <message>
        <source>A blocked round goes to</source>
        <translation>La tranca la gana</translation>
    </message>
    <message>
        <source>The lighter pair</source>
        <translation>El equipo con menos tantos</translation>
    </message>
    <message>
        <source>The lightest hand</source>
        <translation>El puesto con menos tantos</translation>
    </message>
    <message>
        <source>lightest hand wins a block</source>
        <translation>tranca individual</translation>
    </message>
    <message>
        <source>The blocker or the next seat</source>
        <translation>Quien tranca o quien le sigue</translation>
    </message>
    <message>
        <source>blocker against the next seat</source>
        <translation>tranca contra quien sigue</translation>
    </message>
    <message>
        <source>Whoever played last compares hands with the next seat, and the lighter wins. If they are equal, the round’s opener does.</source>
        <translation>Quien jugó la última ficha compara sus tantos con los del puesto siguiente, y gana quien tenga menos. Si empatan, gana quien tuvo la salida.</translation>
    </message>
    <message>
        <source>Capicúa</source>
        <translation>Capicúa</translation>
    </message>
    <message>
        <source>capicúa {points}</source>
        <translation>capicúa {points}</translation>
    </message>
    <message>
        <source>For going out with a tile whose two numbers are the two open ends.</source>
        <translation>Por dominar con una ficha cuyos dos números son los de las dos puntas.</translation>
    </message>
    <message>
        <source>Chuchazo</source>
        <translation>Chuchazo</translation>
    </message>
    <message>
        <source>chuchazo {points}</source>
        <translation>chuchazo {points}</translation>
    </message>
    <message>
        <source>For going out with the double blank.</source>
        <translation>Por dominar con el doble blanco.</translation>
    </message>
    <message>
        <source>Pass bonus</source>
        <translation>Pase corrido y de salida</translation>
    </message>
    <message>
        <source>pass bonus {points}</source>
        <translation>pase corrido {points}</translation>
    </message>
    <message>
        <source>For playing again after all three others pass, and for following your partner’s opening after the seat between you passes.</source>
        <translation>Por volver a jugar tras pasar los otros tres puestos, y por jugar tras la salida de tu pareja cuando pasa el puesto intermedio.</translation>
    </message>
    <message>
        <source>A pass bonus can win</source>
        <translation>Se puede ganar con un pase</translation>
    </message>
    <message>
        <source>no win by a pass bonus</source>
        <translation>no se gana con un pase</translation>
    </message>
    <message>
        <source>A pass bonus that would reach the target is not scored.</source>
        <translation>No se anota el premio por pase que alcanzaría la meta.</translation>
    </message>
    <message>
        <source>Bonus for early rounds</source>
        <translation>Premio de las primeras manos</translation>
    </message>
    <message>
        <source>early rounds’ bonus</source>
        <translation>premio de las primeras manos</translation>
    </message>
    <message>
        <source>The winners of the first four rounds add 100, 75, 50 and 25.</source>
        <translation>Quien gana cada una de las cuatro primeras manos suma 100, 75, 50 y 25.</translation>
    </message>
    <message>
        <source>Six-love</source>
        <translation>Seis a cero</translation>
    </message>
    <message>
        <source>without six-love</source>
        <translation>sin seis a cero</translation>
    </message>
    <message>
        <source>six-love</source>
        <translation>seis a cero</translation>
    </message>
    <message>
        <source>Six-love is winning six rounds while a rival has none. Once every side has won a round, the game is broken: all return to 0.</source>
        <translation>El seis a cero es ganar seis manos mientras un rival sigue en 0. Cuando ya nadie está en 0, se rompe la partida: el marcador vuelve a 0.</translation>
    </message>
    <message>
        <source>Open with a chain</source>
        <translation>Empezar con una serie</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primer turno</translation>
    </message>
    <message>
        <source>Any turn</source>
        <translation>Cualquier turno</translation>
    </message>
    <message>
        <source>opening chains</source>
        <translation>serie inicial</translation>
    </message>
    <message>
        <source>Everyone lays as much of their own train as they like on their first turn. Doubles wait until all have had theirs.</source>
        <translation>En su primer turno, cada cual pone en su tren todas las fichas que quiera. Los dobles esperan a que todos hayan jugado.</translation>
    </message>
    <message>
        <source>chains on any turn</source>
        <translation>series en cualquier turno</translation>
    </message>
    <message>
        <source>A rarer reading: lay a chain on whichever turn you begin your train. A round can end before everyone has played.</source>
        <translation>Una variante menos común: pones una serie en el turno en que empieces tu tren. La mano puede acabar antes de que todos hayan jugado.</translation>
    </message>
    <message>
        <source>The double blank costs</source>
        <translation>El doble blanco cuesta</translation>
    </message>
    <message>
        <source>double blank costs 50</source>
        <translation>el doble blanco cuesta 50</translation>
    </message>
</context>
<context>
    <name>Jack</name>
    <message>
        <source>this hand does not agree with its own opening, draws and passes</source>
        <translation>estas fichas no concuerdan con la salida, los robos y los pases de su puesto</translation>
    </message>
    <message>
        <source>no hands could have made the other seats&apos; moves</source>
        <translation>no hay reparto que explique las jugadas de los otros puestos</translation>
    </message>
    <message>
        <source>{path} is missing or damaged: install Dominoes again</source>
        <translation>{path} falta o está dañado: instala Dominoes de nuevo</translation>
    </message>
</context>
<context>
    <name>LaneItems</name>
    <message>
        <source>Fold</source>
        <comment>put a long train&apos;s older tiles away</comment>
        <translation>Plegar</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Your language&apos;s name for itself, and not its word for English.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Dominoes could not start ({error}). The details are in {file}</source>
        <translation>Dominoes no pudo iniciarse ({error}). Los detalles están en {file}</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>a position in it cannot be played</source>
        <translation>contiene una posición que no se puede jugar</translation>
    </message>
    <message>
        <source>A damaged drill was left out: {cause}.</source>
        <translation>Se omitió un ejercicio dañado: {cause}.</translation>
    </message>
</context>
<context>
    <name>LessonCatalogue</name>
    <message>
        <source>Your first round</source>
        <translation>Tu primera mano</translation>
    </message>
    <message>
        <source>Never played? Learn the rules at the table, in about two minutes.</source>
        <translation>¿Nunca has jugado? Aprende las reglas en la mesa, en unos dos minutos.</translation>
    </message>
    <message>
        <source>A guided round of Fives</source>
        <translation>Una mano guiada de Cincos</translation>
    </message>
    <message>
        <source>The count, the spinner and free draws.</source>
        <translation>La suma, el pivote y los robos libres.</translation>
    </message>
    <message>
        <source>A guided round of Partners</source>
        <translation>Una mano guiada de Parejas</translation>
    </message>
    <message>
        <source>Two against two, passing, and what a pass tells.</source>
        <translation>Dos contra dos, los pases y lo que revelan.</translation>
    </message>
    <message>
        <source>A guided round of Mexican Train</source>
        <translation>Una mano guiada de Tren mexicano</translation>
    </message>
    <message>
        <source>Your own train, markers and doubles.</source>
        <translation>Tu propio tren, las señales y los dobles.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Positions solved: {solved} of {total}</source>
        <translation>Posiciones resueltas: {solved} de {total}</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>A drill is a position where a habit would have saved you a mistake. Find a good move and it is done. Miss, and it returns another day.</source>
        <translation>Un ejercicio es una posición en la que un hábito te habría evitado un error. Encuentra una buena jugada y queda superado. Si fallas, vuelve otro día.</translation>
    </message>
    <message>
        <source>Practise the first {count}</source>
        <translation>Practicar los {count} primeros</translation>
    </message>
    <message>
        <source>Practise anyway</source>
        <translation>Practicar de todos modos</translation>
    </message>
    <message>
        <source>The next drill returns tomorrow.</source>
        <translation>El próximo ejercicio volverá mañana.</translation>
    </message>
    <message>
        <source>Finish a match, and each mistake that a habit would have avoided becomes a drill here.</source>
        <translation>Termina una partida, y cada error que un hábito habría evitado se convertirá aquí en un ejercicio.</translation>
    </message>
    <message numerus="yes">
        <source>You have put %n mistake(s) right.</source>
        <translation>
            <numerusform>Ya corregiste %n error.</numerusform>
            <numerusform>Ya corregiste %n errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) to practise</source>
        <translation>
            <numerusform>%n ejercicio por practicar</numerusform>
            <numerusform>%n ejercicios por practicar</numerusform>
        </translation>
    </message>
    <message>
        <source>{game}: {done} of {total} lessons done</source>
        <translation>{game}: llevas {done} de {total} lecciones</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>Up next: {game}, lesson {number} of {total}</source>
        <translation>A continuación: {game}, lección {number} de {total}</translation>
    </message>
    <message>
        <source>Choose any of them to play it again.</source>
        <translation>Elige cualquiera para repetirla.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>You have done them all</source>
        <translation>Las has hecho todas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>A continuación</translation>
    </message>
    <message>
        <source>You also finished, in an earlier version: {lessons}.</source>
        <translation>En una versión anterior también terminaste: {lessons}.</translation>
    </message>
    <message numerus="yes">
        <source>The next drill returns in %n day(s).</source>
        <translation>
            <numerusform>El próximo ejercicio volverá dentro de %n día.</numerusform>
            <numerusform>El próximo ejercicio volverá dentro de %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Nada más por hoy</translation>
    </message>
    <message>
        <source>No drills are waiting</source>
        <translation>No hay ejercicios pendientes</translation>
    </message>
</context>
<context>
    <name>LessonExercises</name>
    <message>
        <source>Position {number} of {total}</source>
        <translation>Posición {number} de {total}</translation>
    </message>
    <message>
        <source>Here “{lesson}” comes first.</source>
        <translation>Aquí va primero «{lesson}».</translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>Lección terminada</translation>
    </message>
    <message>
        <source>{right} of {total} right at the first try</source>
        <translation>{right} de {total} al primer intento</translation>
    </message>
    <message>
        <source>Retry them</source>
        <translation>Repetirlas</translation>
    </message>
    <message>
        <source>Missed or skipped: positions {numbers}.</source>
        <translation>Falladas o saltadas: las posiciones {numbers}.</translation>
    </message>
    <message>
        <source>Retry it</source>
        <translation>Repetirla</translation>
    </message>
    <message>
        <source>Missed or skipped: position {numbers}.</source>
        <translation>Fallada o saltada: la posición {numbers}.</translation>
    </message>
    <message>
        <source>Next lesson: {lesson}</source>
        <translation>Siguiente lección: {lesson}</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>That is the whole {game} course. Now try it in a match.</source>
        <translation>Ya tienes todo el curso de «{game}». Ahora pruébalo en una partida.</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>{game}, lesson {number} of {total}: {lesson}</source>
        <translation>{game}, lección {number} de {total}: {lesson}</translation>
    </message>
    <message>
        <source>The earlier habits still come first.</source>
        <translation>Los hábitos anteriores siguen yendo primero.</translation>
    </message>
    <message>
        <source>“{lesson}” still comes first.</source>
        <translation>Sigue yendo primero «{lesson}».</translation>
    </message>
    <message>
        <source>This comes before the earlier habits.</source>
        <translation>Esto va antes que los hábitos anteriores.</translation>
    </message>
    <message>
        <source>This comes before “{lesson}”.</source>
        <translation>Esto va antes que «{lesson}».</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A heavy tile has many dots. If you do not go out, the dots in your hand count against you.</source>
        <translation>Una ficha alta tiene muchos tantos. Si no te quedas sin fichas, los tantos que guardes cuentan en tu contra.</translation>
    </message>
    <message>
        <source>Each number is on seven tiles. Those that are neither on the table nor in your hand are unseen, and the next player needs one of them. Add the unseen tiles of the two ends that you would leave; a number at both counts once. If no tile at all is left for the ends, the round is blocked and the fewest dots win, so block only with the lighter hand.</source>
        <translation>Cada número está en siete fichas. Las que no están en la mesa ni entre las tuyas están por salir, y quien sigue necesita una de ellas. Suma las de las dos puntas que dejarías; un número que esté en ambas cuenta una vez. Si no queda ninguna ficha para las puntas, la mano se tranca y gana quien tiene menos tantos: tranca solo si llevas menos.</translation>
    </message>
    <message>
        <source>Picture the ends after your move. Which of your tiles would fit next, and what number would it leave open? The fewer of that number are unseen, the better.</source>
        <translation>Imagina las puntas tras tu jugada. ¿Cuál de tus fichas encajaría después, y qué número dejaría en punta? Cuantas menos de ese número queden por salir, mejor.</translation>
    </message>
    <message>
        <source>A player who has to draw or pass holds none of the numbers that are open.</source>
        <translation>Quien tiene que robar o pasar no lleva ninguno de los números que están en punta.</translation>
    </message>
    <message>
        <source>The lit halves add up to the count, and a play that makes it 5, 10, 15 and so on scores that much.</source>
        <translation>Las mitades iluminadas dan la suma, y la jugada que la deja en 5, 10, 15, etc., anota esos puntos.</translation>
    </message>
    <message>
        <source>You may draw even when a tile fits, and it is still your turn. The new tile may score, but it is one more to get rid of.</source>
        <translation>Puedes robar aunque una ficha encaje, y sigue siendo tu turno. La nueva puede anotar, pero es una más que colocar.</translation>
    </message>
    <message>
        <source>The count that you leave is the one that Jack plays on. Ask which tiles would turn it into 5, 10, 15 and so on, and whether you can see them. Here there are no free draws.</source>
        <translation>Jack juega sobre la suma que tú dejas. Piensa qué fichas la convertirían en 5, 10, 15, etc., y si las tienes a la vista. Aquí no hay robos libres.</translation>
    </message>
    <message>
        <source>Every play covers one number and opens another. Nobody draws in Partners, so if nothing fits on your next turn, you pass.</source>
        <translation>Cada jugada tapa un número y abre otro. En Parejas no se roba: si nada encaja en tu próximo turno, pasas.</translation>
    </message>
    <message>
        <source>Most tiles fit two numbers, but a double fits only one, so it is the easiest tile to be stuck with.</source>
        <translation>Casi todas las fichas encajan en dos números, pero un doble solo en uno, así que es la que más fácilmente se te queda.</translation>
    </message>
    <message>
        <source>A play closes the round if no tile is left for either end. The side with fewer dots then wins. Count the dots that you would keep.</source>
        <translation>Una jugada tranca la mano si no queda ficha para ninguna punta. Gana entonces el equipo con menos tantos. Cuenta los que te quedarían.</translation>
    </message>
    <message>
        <source>A row is tiles of your hand that can follow one another. Others cannot spoil it, as long as your train has no marker.</source>
        <translation>Una fila son fichas tuyas que pueden ir una tras otra. Nadie puede estropearla mientras tu tren no tenga señal.</translation>
    </message>
    <message>
        <source>Your own train will still be there next turn. A place for a spare tile, on the Mexican train or on one with a marker, may not.</source>
        <translation>Tu tren seguirá ahí en el próximo turno. El sitio para una ficha suelta, en el tren mexicano o en uno con señal, quizá no.</translation>
    </message>
    <message>
        <source>After a double you play again, to cover it with another tile of its number.</source>
        <translation>Tras un doble vuelves a jugar, para taparlo con otra ficha de su número.</translation>
    </message>
    <message>
        <source>Your train gets a marker when you cannot play. While it is on, others may play there and spoil your row.</source>
        <translation>Tu tren recibe una señal cuando no puedes jugar. Mientras la tenga, cualquiera puede jugar en él y estropear tu fila.</translation>
    </message>
    <message>
        <source>Your partner’s number</source>
        <translation>El número de tu pareja</translation>
    </message>
    <message>
        <source>Covering</source>
        <comment>playing on the opponents&apos; number</comment>
        <translation>Tapar</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>LevelChart</name>
    <message>
        <source>Playing level over time</source>
        <translation>Evolución del nivel de juego</translation>
    </message>
    <message>
        <source>The level that you played like, in reviewed matches</source>
        <translation>A qué nivel se pareció tu juego en las partidas analizadas</translation>
    </message>
    <message>
        <source>Finish a few matches to see yours here</source>
        <translation>Termina algunas partidas para ver aquí el tuyo</translation>
    </message>
    <message>
        <source>too few reviewed moves to tell</source>
        <translation>muy pocas jugadas analizadas para saberlo</translation>
    </message>
    <message>
        <source>you played like {level}</source>
        <translation>jugaste como el nivel {level}</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Counts the tiles that are still out.</source>
        <translation>Cuenta las fichas que faltan por salir.</translation>
    </message>
    <message>
        <source>Plans the best train from its hand.</source>
        <translation>Planea el mejor tren con sus fichas.</translation>
    </message>
</context>
<context>
    <name>LineBoard</name>
    <message>
        <source>The table is empty.</source>
        <translation>La mesa está vacía.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) played: {tiles}</source>
        <translation>
            <numerusform>%n ficha jugada: {tiles}</numerusform>
            <numerusform>%n fichas jugadas: {tiles}</numerusform>
        </translation>
    </message>
    <message>
        <source>Last laid: {plays}.</source>
        <translation>Últimas fichas: {plays}.</translation>
    </message>
    <message>
        <source>Left end: {number}</source>
        <translation>Punta izquierda: {number}</translation>
    </message>
    <message>
        <source>Right end: {number}</source>
        <translation>Punta derecha: {number}</translation>
    </message>
    <message>
        <source>Top end: {number}</source>
        <translation>Punta de arriba: {number}</translation>
    </message>
    <message>
        <source>Bottom end: {number}</source>
        <translation>Punta de abajo: {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>tiles of a number</comment>
        <translation>
            <numerusform>%n por salir</numerusform>
            <numerusform>%n por salir</numerusform>
        </translation>
    </message>
    <message>
        <source>{end}, not counted</source>
        <translation>{end}, no cuenta</translation>
    </message>
</context>
<context>
    <name>LineSnapshotBuilder</name>
    <message>
        <source>Makes the count {count}, which scores.</source>
        <translation>Deja la suma en {count}, y anota.</translation>
    </message>
    <message>
        <source>Makes the count {count}.</source>
        <translation>Deja la suma en {count}.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Everyone is here.</source>
        <translation>Ya no falta nadie.</translation>
    </message>
    <message>
        <source>Wait for them to come back, or invite again with a new code.</source>
        <translation>Espera a que vuelva, o invita otra vez con un código nuevo.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Not here yet</source>
        <translation>Aún no ha llegado</translation>
    </message>
    <message>
        <source>Has joined</source>
        <translation>Ya se unió</translation>
    </message>
    <message>
        <source>Away</source>
        <comment>a friend who is not connected</comment>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Let’s play {game}! In Dominoes, open Friends and paste this message under Join. The code is {code}</source>
        <translation>¿Jugamos? {game}. En Dominoes, abre Amistades y pega este mensaje en Unirse. El código es {code}</translation>
    </message>
    <message>
        <source>Has not answered yet</source>
        <translation>Aún no responde</translation>
    </message>
    <message>
        <source>No code until the server is back</source>
        <translation>Sin código hasta que vuelva el servidor</translation>
    </message>
    <message>
        <source>The last code no longer works. Send this one.</source>
        <translation>El código anterior ya no sirve. Envía este.</translation>
    </message>
    <message>
        <source>Send each friend their own code, and keep Dominoes open.</source>
        <translation>Envía a cada persona su propio código, y deja Dominoes abierto.</translation>
    </message>
    <message>
        <source>Send your friend the code, and keep Dominoes open.</source>
        <translation>Envía el código a la otra persona, y deja Dominoes abierto.</translation>
    </message>
    <message>
        <source>Invite someone with a new code, or let the computer play.</source>
        <translation>Invita a alguien con un código nuevo, o deja que juegue la máquina.</translation>
    </message>
    <message>
        <source>Everyone has joined your invitation. Deal on the Friends page.</source>
        <translation>Ya no falta nadie en tu invitación. Reparte en la página Amistades.</translation>
    </message>
    <message>
        <source>Nobody can join your invitation until the server is back.</source>
        <translation>Nadie puede unirse a tu invitación hasta que vuelva el servidor.</translation>
    </message>
    <message>
        <source>Your invitation has a new code. The last one no longer works.</source>
        <translation>Tu invitación tiene un código nuevo. El anterior ya no sirve.</translation>
    </message>
    <message>
        <source>Your invitation is open.</source>
        <translation>Tu invitación sigue abierta.</translation>
    </message>
    <message>
        <source>{outage} Dominoes keeps trying.</source>
        <translation>{outage} Dominoes sigue intentándolo.</translation>
    </message>
    <message>
        <source>The server says: {text}</source>
        <translation>El servidor dice: {text}</translation>
    </message>
    <message>
        <source>The computer, {level}</source>
        <translation>La máquina, nivel {level}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Abandonó</translation>
    </message>
    <message>
        <source>At this computer</source>
        <translation>En este dispositivo</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>{name} has closed the invitation</source>
        <translation>{name} cerró la invitación</translation>
    </message>
    <message>
        <source>This has not reached {names} yet. Ask them to open their Friends page.</source>
        <translation>La propuesta aún no llegó a {names}. Solo llega con su página Amistades abierta.</translation>
    </message>
    <message>
        <source>Waiting for an answer.</source>
        <translation>Esperando respuesta.</translation>
    </message>
    <message>
        <source>Waiting for {name} to deal.</source>
        <translation>Esperando a que reparta {name}.</translation>
    </message>
    <message>
        <source>{name} is away. Wait, or cancel and ask for a new invitation.</source>
        <translation>{name} está ausente. Espera, o cancela y pide otra invitación.</translation>
    </message>
    <message>
        <source>Invited you</source>
        <translation>Te invitó</translation>
    </message>
    <message>
        <source>{state} · your partner</source>
        <translation>{state} · tu pareja</translation>
    </message>
    <message>
        <source>{name} has declined that game</source>
        <translation>{name} no ha aceptado esa partida</translation>
    </message>
</context>
<context>
    <name>MatchLoader</name>
    <message>
        <source>That match could not be opened. {reason}</source>
        <translation>No se pudo abrir esa partida. {reason}</translation>
    </message>
</context>
<context>
    <name>MatchMenu</name>
    <message>
        <source>No other unfinished match</source>
        <translation>No hay más partidas sin terminar</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Más antiguas</translation>
    </message>
</context>
<context>
    <name>MatchSwitcher</name>
    <message>
        <source>Bring it back</source>
        <translation>Recuperarla</translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation>Guardada como {file}</translation>
    </message>
    <message>
        <source>Jack plays {level} once he has a seat again: see Choose a Game.</source>
        <translation>Jack jugará al nivel {level} cuando vuelva a tener un puesto: mira Elegir juego.</translation>
    </message>
    <message>
        <source>Jack plays {level} from the next match.</source>
        <translation>Jack jugará al nivel {level} desde la próxima partida.</translation>
    </message>
    <message>
        <source>Jack plays {level} from now on, in this match too.</source>
        <translation>Jack juega al nivel {level} desde ahora, también en esta partida.</translation>
    </message>
    <message>
        <source>You have seen these deals elsewhere, so this match counts as helped.</source>
        <translation>Ya viste estos repartos en otra parte, así que esta partida cuenta como jugada con ayuda.</translation>
    </message>
    <message>
        <source>“{match}” was discarded.</source>
        <translation>Se descartó «{match}».</translation>
    </message>
    <message>
        <source>That would show your friends’ tiles. Finish the match first.</source>
        <translation>Eso mostraría las fichas de otras personas. Termina primero la partida.</translation>
    </message>
    <message>
        <source>Opening a long match…</source>
        <translation>Abriendo una partida larga…</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>Empezarla</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>A new daily game is ready.</source>
        <translation>Ya hay una nueva partida del día.</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>{match} · imported</source>
        <translation>{match} · importada</translation>
    </message>
    <message>
        <source>{match} · practice</source>
        <translation>{match} · práctica</translation>
    </message>
    <message>
        <source>round {round}, move {move}, last tile {tile}</source>
        <translation>mano {round}, jugada {move}, última ficha {tile}</translation>
    </message>
    <message>
        <source>differs in round {round}, move {move}: {play}</source>
        <translation>difiere en la mano {round}, jugada {move}: {play}</translation>
    </message>
    <message>
        <source>{one} against {other}</source>
        <comment>two sides</comment>
        <translation>{one} contra {other}</translation>
    </message>
    <message>
        <source>{level}, partner: {partner}</source>
        <comment>the opponents&apos; level, then the partner&apos;s</comment>
        <translation>{level}, pareja: {partner}</translation>
    </message>
    <message>
        <source>Place {place} of {sides}, with {score}</source>
        <translation>Puesto {place} de {sides}, con {score}</translation>
    </message>
    <message>
        <source>Won {score}</source>
        <translation>Ganada {score}</translation>
    </message>
    <message>
        <source>Lost {score}</source>
        <translation>Perdida {score}</translation>
    </message>
    <message>
        <source>{names} won {score}</source>
        <comment>a pair</comment>
        <translation>{names} ganaron {score}</translation>
    </message>
    <message>
        <source>{name} won {score}</source>
        <translation>{name} ganó {score}</translation>
    </message>
</context>
<context>
    <name>MatchesTab</name>
    <message>
        <source>Finished matches will appear here.</source>
        <translation>Aquí aparecerán las partidas terminadas.</translation>
    </message>
    <message>
        <source>Finished matches</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a command</comment>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a command</comment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Same Deals, &amp;Other Seat</source>
        <translation>Mismos repartos, &amp;otro puesto</translation>
    </message>
    <message>
        <source>&amp;Copy Seed</source>
        <translation>Copiar &amp;semilla</translation>
    </message>
</context>
<context>
    <name>Meetings</name>
    <message>
        <source>type a name, so that your friends know who you are</source>
        <translation>escribe un nombre, para que sepan quién eres</translation>
    </message>
    <message>
        <source>{name} is no longer on your list. A code can make you friends again.</source>
        <translation>{name} ya no está en tu lista. Con un código puede volver a estarlo.</translation>
    </message>
    <message>
        <source>Your match with {name} waits on the Friends page.</source>
        <translation>Tu partida con {name} queda en espera en la página Amistades.</translation>
    </message>
    <message>
        <source>Resume it</source>
        <translation>Reanudarla</translation>
    </message>
    <message>
        <source>{name} has proposed a game at the same time</source>
        <translation>{name} propuso un juego al mismo tiempo</translation>
    </message>
</context>
<context>
    <name>MonthGrid</name>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Arrow keys choose a day, Page Up and Page Down a month, and Home today.</source>
        <translation>Las flechas eligen un día; Re Pág y Av Pág, un mes; Inicio, el día de hoy.</translation>
    </message>
    <message>
        <source>Daily game not played yet</source>
        <translation>Partida del día aún sin jugar</translation>
    </message>
    <message>
        <source>Daily game not played</source>
        <translation>Partida del día sin jugar</translation>
    </message>
    <message>
        <source>Won {own}–{other}</source>
        <translation>Ganada {own}–{other}</translation>
    </message>
    <message>
        <source>Lost {own}–{other}</source>
        <translation>Perdida {own}–{other}</translation>
    </message>
    <message>
        <source>Unfinished at {own}–{other}</source>
        <translation>Sin terminar, {own}–{other}</translation>
    </message>
    <message>
        <source>{result}, with help</source>
        <translation>{result}, con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle solved in %n attempt(s)</source>
        <translation>
            <numerusform>Problema resuelto en %n intento</numerusform>
            <numerusform>Problema resuelto en %n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle not solved</source>
        <translation>Problema sin resolver</translation>
    </message>
    <message>
        <source>{date}: {result}</source>
        <translation>{date}: {result}</translation>
    </message>
</context>
<context>
    <name>MoveByMovePage</name>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>MoveDetailSection</name>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Play on from here, as practice</source>
        <translation>Seguir desde aquí, como práctica</translation>
    </message>
    <message>
        <source>See the computer’s thinking in this round</source>
        <translation>Ver cómo pensó la máquina en esta mano</translation>
    </message>
    <message>
        <source>Take them back</source>
        <comment>the imagined tiles</comment>
        <translation>Retirarlas</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Round</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Mano {number}</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>{move} (count {count})</source>
        <translation>{move} (suma {count})</translation>
    </message>
    <message>
        <source>under 1%</source>
        <comment>a chance</comment>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <comment>a chance</comment>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message>
        <source>Lesson: {topic}</source>
        <translation>Lección: {topic}</translation>
    </message>
    <message>
        <source>Round {number} is dealt</source>
        <translation>Se reparte la mano {number}</translation>
    </message>
    <message>
        <source>You played {move}</source>
        <translation>Jugaste {move}</translation>
    </message>
    <message>
        <source>You drew {tile} by choice</source>
        <translation>Elegiste robar y sacaste el {tile}</translation>
    </message>
    <message>
        <source>You drew {tile}</source>
        <translation>Robaste el {tile}</translation>
    </message>
    <message>
        <source>{name} played {move}</source>
        <translation>{name} jugó {move}</translation>
    </message>
    <message>
        <source>{name} took a free draw</source>
        <translation>{name} hizo un robo libre</translation>
    </message>
    <message>
        <source>{name} had to draw</source>
        <translation>{name} tuvo que robar</translation>
    </message>
    <message>
        <source>{name} drew {tile} by choice</source>
        <translation>{name} eligió robar y sacó el {tile}</translation>
    </message>
    <message>
        <source>{name} had to draw, and got {tile}</source>
        <translation>{name} tuvo que robar y sacó el {tile}</translation>
    </message>
    <message>
        <source>The game is broken: {scores}</source>
        <translation>Partida rota: {scores}</translation>
    </message>
    <message>
        <source>The round ends: {scores}</source>
        <translation>Termina la mano: {scores}</translation>
    </message>
    <message>
        <source>The match ends: {scores}</source>
        <translation>Termina la partida: {scores}</translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message>
        <source>it is another player&apos;s turn</source>
        <translation>es el turno de otro puesto</translation>
    </message>
    <message>
        <source>no free draws are left, and {fitting} fits</source>
        <translation>no quedan robos libres, y el {fitting} encaja</translation>
    </message>
    <message>
        <source>no drawing while a tile fits: {fitting} does</source>
        <translation>no se puede robar si una ficha encaja, y el {fitting} encaja</translation>
    </message>
    <message>
        <source>no passing while a tile fits: {fitting} does</source>
        <translation>no se puede pasar si una ficha encaja, y el {fitting} encaja</translation>
    </message>
    <message>
        <source>{tile} is not in the hand of seat {seat}, whose turn it is</source>
        <translation>el puesto {seat}, al que le toca jugar, no tiene el {tile}</translation>
    </message>
    <message>
        <source>this round must open with {fitting}</source>
        <translation>en esta mano hay que salir con el {fitting}</translation>
    </message>
    <message>
        <source>a match stops at 1,000 rounds, and nobody has won this one</source>
        <translation>una partida se detiene a las 1000 manos, y esta no la ha ganado nadie</translation>
    </message>
    <message>
        <source>the round before this one is not over</source>
        <translation>la mano anterior no ha terminado</translation>
    </message>
    <message>
        <source>the match is already over</source>
        <translation>la partida ya terminó</translation>
    </message>
    <message>
        <source>the round is already over</source>
        <translation>la mano ya terminó</translation>
    </message>
    <message>
        <source>a round opens with a tile</source>
        <translation>una mano empieza jugando una ficha</translation>
    </message>
    <message>
        <source>&apos;yield&apos; needs the house rule &apos;lead&apos; to be &apos;pair&apos;</source>
        <translation>&apos;yield&apos; requiere que la regla de la casa &apos;lead&apos; sea &apos;pair&apos;</translation>
    </message>
    <message>
        <source>only the last round&apos;s winner may yield, as the first move</source>
        <translation>solo quien ganó la mano anterior puede ceder la salida, y como primera jugada</translation>
    </message>
    <message>
        <source>no passing while the boneyard has tiles</source>
        <translation>no se puede pasar mientras queden fichas en el pozo</translation>
    </message>
    <message>
        <source>there is no drawing in {rules}</source>
        <translation>en el juego «{rules}» no se roba</translation>
    </message>
    <message>
        <source>the boneyard is empty</source>
        <translation>el pozo está vacío</translation>
    </message>
    <message>
        <source>the last two tiles are never drawn</source>
        <translation>las dos últimas fichas nunca se roban</translation>
    </message>
    <message>
        <source>only one tile may be drawn in a turn</source>
        <translation>solo se puede robar una ficha por turno</translation>
    </message>
    <message>
        <source>{tile} is already on the table</source>
        <translation>el {tile} ya está en la mesa</translation>
    </message>
    <message>
        <source>only a chain in Mexican Train ends with &apos;stop&apos;</source>
        <translation>solo una serie del Tren mexicano termina con &apos;stop&apos;</translation>
    </message>
    <message>
        <source>an opening tile takes no end: write just {tile}</source>
        <translation>la ficha de salida no lleva punta: escribe el {tile} sin letra, solo con sus cifras</translation>
    </message>
    <message>
        <source>{tile} fits no open end ({numbers})</source>
        <translation>el {tile} no encaja en ninguna punta ({numbers})</translation>
    </message>
    <message>
        <source>{tile} needs an end: L, R, U or D</source>
        <translation>al {tile} le falta la punta: L, R, U o D</translation>
    </message>
    <message>
        <source>the spinner&apos;s short sides open once both long sides are covered</source>
        <translation>los lados cortos del pivote se abren cuando sus dos lados largos están tapados</translation>
    </message>
    <message>
        <source>end {end} does not exist without a spinner</source>
        <translation>la punta {end} no existe sin pivote</translation>
    </message>
    <message>
        <source>{tile} does not fit that end, which shows {number}</source>
        <translation>el {tile} no encaja en esa punta, que pide {number}</translation>
    </message>
    <message>
        <source>{tile} fits none of the trains</source>
        <translation>el {tile} no encaja en ningún tren</translation>
    </message>
    <message>
        <source>{tile} needs a train: {trains}</source>
        <translation>al {tile} le falta el tren: {trains}</translation>
    </message>
    <message>
        <source>there is no chain to stop</source>
        <translation>no hay ninguna serie que terminar</translation>
    </message>
    <message>
        <source>the double {double} must be covered first</source>
        <translation>primero hay que tapar el doble {double}</translation>
    </message>
    <message>
        <source>a chain goes on only on its own train, or stops</source>
        <translation>una serie solo sigue en su propio tren, o se termina</translation>
    </message>
    <message>
        <source>a first turn is played only on one’s own train</source>
        <translation>en el primer turno solo se juega en el tren propio</translation>
    </message>
    <message>
        <source>{owner}’s train has no marker</source>
        <translation>el tren de {owner} no tiene señal</translation>
    </message>
    <message>
        <source>{tile} does not fit that train, which shows {number}</source>
        <translation>el {tile} no encaja en ese tren, que pide {number}</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Name for {player}</source>
        <translation>Nombre para {player}</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Player {number}</source>
        <translation>Persona {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Nothing fits and you cannot draw: pass.</source>
        <translation>Nada encaja y no puedes robar: pasa.</translation>
    </message>
    <message>
        <source>Nothing fits: pass.</source>
        <translation>Nada encaja: pasa.</translation>
    </message>
    <message>
        <source>Nothing fits: draw from the boneyard.</source>
        <translation>Nada encaja: roba del pozo.</translation>
    </message>
    <message>
        <source>Play a raised tile, or draw from the boneyard.</source>
        <translation>Juega una ficha levantada o roba del pozo.</translation>
    </message>
    <message>
        <source>Play a raised tile.</source>
        <translation>Juega una ficha levantada.</translation>
    </message>
    <message>
        <source>Go out first to win a round. The first pair to win {target} wins.</source>
        <translation>Gana la mano quien suelta antes sus fichas. Se juega a {target} ganadas por equipo.</translation>
    </message>
    <message>
        <source>Go out first to win a round. The first to win {target} wins.</source>
        <translation>Gana la mano quien suelta antes sus fichas. Se juega a {target} ganadas.</translation>
    </message>
    <message>
        <source>Win rounds by going out, you or your partner. First to {target} wins.</source>
        <translation>Suelta tus fichas primero, o que lo haga tu pareja. Gana quien llegue a {target}.</translation>
    </message>
    <message>
        <source>Score when the ends add up to 5, 10, 15… First to {target} wins.</source>
        <translation>Anota cuando las puntas sumen 5, 10, 15… Gana quien llegue a {target}.</translation>
    </message>
    <message>
        <source>Win rounds by playing all your tiles. First to {target} points wins.</source>
        <translation>Gana manos soltando todas tus fichas. La partida es a {target} puntos.</translation>
    </message>
    <message>
        <source>opened with {tile}</source>
        <translation>salida con el {tile}</translation>
    </message>
    <message>
        <source>{tile} on the {number}</source>
        <translation>el {tile} por {number}</translation>
    </message>
    <message>
        <source>drew {tile}</source>
        <translation>robo del {tile}</translation>
    </message>
    <message>
        <source>Go out first to win a round. Win {target} while the others have none.</source>
        <translation>Domina para ganar la mano. Gana {target} sin que el otro equipo gane ninguna.</translation>
    </message>
    <message>
        <source>Go out first to win a round. Win {target} while someone has none.</source>
        <translation>Domina para ganar la mano. Gana {target} mientras alguien siga en 0.</translation>
    </message>
    <message>
        <source>let you open</source>
        <translation>te cedió la salida</translation>
    </message>
    <message>
        <source>took a free draw</source>
        <translation>robo libre</translation>
    </message>
    <message>
        <source>The computer played {tile} for you.</source>
        <translation>La máquina jugó el {tile} por ti.</translation>
    </message>
    <message>
        <source>The computer played {tile} for {name}.</source>
        <translation>La máquina jugó el {tile} por {name}.</translation>
    </message>
    <message>
        <source>The computer passed for you.</source>
        <translation>La máquina pasó por ti.</translation>
    </message>
    <message>
        <source>The computer passed for {name}.</source>
        <translation>La máquina pasó por {name}.</translation>
    </message>
    <message>
        <source>The computer moved for you.</source>
        <translation>La máquina jugó por ti.</translation>
    </message>
    <message>
        <source>The computer moved for {name}.</source>
        <translation>La máquina jugó por {name}.</translation>
    </message>
    <message>
        <source>Play a raised tile, or draw (free draws: {left}).</source>
        <translation>Juega una ficha levantada o roba (robos libres: {left}).</translation>
    </message>
    <message>
        <source>Everyone has these same deals. Go out first to score; {target} wins.</source>
        <translation>Todos reciben estos mismos repartos. Domina para anotar; se gana con {target}.</translation>
    </message>
    <message>
        <source>{move} (the computer)</source>
        <translation>{move} (la máquina)</translation>
    </message>
    <message>
        <source>{name}, tile {number} of {all}</source>
        <translation>{name}, ficha {number} de {all}</translation>
    </message>
    <message>
        <source>{name} lacks {numbers}.</source>
        <translation>{name} no tiene con qué jugar {numbers}.</translation>
    </message>
    <message>
        <source>{name} may hold any number.</source>
        <translation>{name} puede tener cualquier número.</translation>
    </message>
    <message>
        <source>The highest double opens.</source>
        <translation>Sale el doble más alto.</translation>
    </message>
    <message>
        <source>Open with any tile.</source>
        <translation>Sal con cualquier ficha.</translation>
    </message>
    <message>
        <source>You won the last round: open with any tile, or let {name} open.</source>
        <translation>Ganaste la mano anterior: sal con cualquier ficha, o cede la salida a {name}.</translation>
    </message>
    <message>
        <source>{name} won the last round, and chooses who opens.</source>
        <translation>{name} ganó la mano anterior y decide quién sale.</translation>
    </message>
    <message>
        <source>It is your turn to open, with any tile.</source>
        <translation>Te toca salir, con cualquier ficha.</translation>
    </message>
    <message>
        <source>You won the last round: open with any tile.</source>
        <translation>Ganaste la mano anterior: sal con cualquier ficha.</translation>
    </message>
    <message>
        <source>It is {name}’s turn to open.</source>
        <translation>Le toca salir a {name}.</translation>
    </message>
    <message>
        <source>{name} won the last round and opens.</source>
        <translation>{name} ganó la mano anterior y sale.</translation>
    </message>
    <message>
        <source>You open with {tile}, the highest double.</source>
        <translation>Sales con el {tile}, el más alto.</translation>
    </message>
    <message>
        <source>No doubles were dealt: you open with the heaviest tile, {tile}.</source>
        <translation>Nadie tiene dobles: sales con la ficha más alta, el {tile}.</translation>
    </message>
    <message>
        <source>{name} opens with {tile}, the highest double.</source>
        <translation>{name} sale con el {tile}, el más alto.</translation>
    </message>
    <message>
        <source>No doubles were dealt: {name} opens with the heaviest tile, {tile}.</source>
        <translation>Nadie tiene dobles: {name} sale con la ficha más alta, el {tile}.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Robaste el {tile}.</translation>
    </message>
    <message>
        <source>You opened with {tile}.</source>
        <translation>Saliste con el {tile}.</translation>
    </message>
    <message>
        <source>{name} opened with {tile}.</source>
        <translation>{name} salió con el {tile}.</translation>
    </message>
    <message>
        <source>You played {tile}.</source>
        <translation>Jugaste el {tile}.</translation>
    </message>
    <message>
        <source>You let {partner} open.</source>
        <translation>Cediste la salida a {partner}.</translation>
    </message>
    <message>
        <source>{name} lets you open.</source>
        <translation>{name} te cede la salida.</translation>
    </message>
    <message>
        <source>{name} lets {partner} open.</source>
        <translation>{name} cede la salida a {partner}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n tile(s), then passed on {numbers}.</source>
        <translation>
            <numerusform>{name} robó %n ficha y pasó {numbers}.</numerusform>
            <numerusform>{name} robó %n fichas y pasó {numbers}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} passed on {numbers}.</source>
        <translation>{name} pasó {numbers}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} was stuck on {numbers}, and drew %n tile(s).</source>
        <translation>
            <numerusform>{name} no pudo jugar {numbers}: robó %n ficha.</numerusform>
            <numerusform>{name} no pudo jugar {numbers}: robó %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was stuck on {numbers}, drew %n tile(s) and played {tile}.</source>
        <translation>
            <numerusform>{name} no pudo jugar {numbers}: robó %n ficha y jugó el {tile}.</numerusform>
            <numerusform>{name} no pudo jugar {numbers}: robó %n fichas y jugó el {tile}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} chose to draw %n tile(s).</source>
        <translation>
            <numerusform>{name} eligió robar %n ficha.</numerusform>
            <numerusform>{name} eligió robar %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} chose to draw %n tile(s), then played {tile}.</source>
        <translation>
            <numerusform>{name} eligió robar %n ficha y jugó el {tile}.</numerusform>
            <numerusform>{name} eligió robar %n fichas y jugó el {tile}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} played {tile}.</source>
        <translation>{name} jugó el {tile}.</translation>
    </message>
    <message>
        <source>{bonus}: not scored, as it would win the match.</source>
        <translation>{bonus}: no se anota, porque ganaría la partida.</translation>
    </message>
    <message numerus="yes">
        <source>{bonus}: %n point(s).</source>
        <translation>
            <numerusform>{bonus}: %n punto.</numerusform>
            <numerusform>{bonus}: %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s).</source>
        <translation>
            <numerusform>Anotas %n punto.</numerusform>
            <numerusform>Anotas %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That scores %n point(s).</source>
        <translation>
            <numerusform>Anota %n punto.</numerusform>
            <numerusform>Anota %n puntos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>Three wins in a row over {level}!</source>
        <translation>¡Tres victorias seguidas contra el nivel {level}!</translation>
    </message>
    <message>
        <source>A clear win over {level}!</source>
        <translation>¡Victoria clara contra el nivel {level}!</translation>
    </message>
    <message>
        <source>Play {level}</source>
        <comment>start a match at that level</comment>
        <translation>Jugar contra {level}</translation>
    </message>
    <message>
        <source>Practise mistakes</source>
        <comment>a button</comment>
        <translation>Practicar errores</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>&apos;{text}&apos; is not a move: write it as 6-4 L, 6-4, draw or pass</source>
        <translation>&apos;{text}&apos; no es una jugada: escríbela como 6-4 L, 6-4, draw o pass</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a tile: write its two numbers, as 6-4</source>
        <translation>&apos;{text}&apos; no es una ficha: escribe sus dos números, como 6-4</translation>
    </message>
</context>
<context>
    <name>NotesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Anotación</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>Fichas por salir</translation>
    </message>
    <message>
        <source>Under each number, its tiles’ other halves.</source>
        <translation>Bajo cada número, la otra mitad de sus fichas.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>NoticeRow</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar el aviso</translation>
    </message>
    <message>
        <source>Next notice</source>
        <translation>Siguiente aviso</translation>
    </message>
</context>
<context>
    <name>NoticeStrip</name>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
</context>
<context>
    <name>PartnersScript</name>
    <message>
        <source>Nothing fits, and nobody draws in Partners, so pass.</source>
        <translation>Nada encaja, y en Parejas no se roba, así que pasa.</translation>
    </message>
    <message>
        <source>Play your last tile to go out. That wins the round for you both.</source>
        <translation>Juega tu última ficha para dominar. Así tu equipo gana la mano.</translation>
    </message>
    <message>
        <source>{name}, opposite you, is your partner: if either of you goes out, you both win. Play goes to the right. {instruction}</source>
        <translation>{name}, frente a ti, es tu pareja: si se queda sin fichas, o te quedas tú, gana tu equipo. El turno va hacia la derecha. {instruction}</translation>
    </message>
    <message>
        <source>{name} passed on {numbers}, and will pass again if the ends show nothing else. Each seat’s plate remembers its passes. {instruction}</source>
        <translation>{name} pasó {numbers}, y volverá a pasar si no hay otra cosa en punta. La placa de cada puesto recuerda sus pases. {instruction}</translation>
    </message>
    <message>
        <source>Each number is on seven tiles. There is no boneyard: those that you cannot see, called “unseen”, are all in the others’ hands. {instruction}</source>
        <translation>Cada número está en siete fichas. No hay pozo: las que no ves, las fichas «por salir», las tienen los demás. {instruction}</translation>
    </message>
    <message>
        <source>New to Partners? Learn it in one guided round.</source>
        <translation>¿Nunca has jugado a Parejas? Aprende con una mano guiada.</translation>
    </message>
    <message>
        <source>Two against two. Whoever holds 6-6 opens.</source>
        <translation>Dos contra dos. Sale quien tiene el doble seis.</translation>
    </message>
    <message>
        <source>Now the others play. Watch who passes.</source>
        <translation>Ahora juega el resto. Fíjate en quién pasa.</translation>
    </message>
    <message>
        <source>The winning pair scores the dots left in the other pair’s hands. If nobody can play, the pair with fewer dots wins. Now you know Partners!</source>
        <translation>El equipo que gana anota los tantos que le quedan al otro. Si nadie puede jugar, gana el equipo con menos tantos. ¡Ya sabes jugar a Parejas!</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Your train takes {number}, and you have none.</source>
        <translation>No tienes el número que pide tu tren: {number}.</translation>
    </message>
    <message>
        <source>Expert would do that before playing on your own train.</source>
        <translation>Experto haría eso antes de jugar en tu propio tren.</translation>
    </message>
    <message numerus="yes">
        <source>The planned train has %n tile(s).</source>
        <translation>
            <numerusform>El tren planeado tiene %n ficha.</numerusform>
            <numerusform>El tren planeado tiene %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is only a guide: on some turns another move is better.</source>
        <translation>Es solo una guía: en algunos turnos hay otra jugada mejor.</translation>
    </message>
    <message>
        <source>You cannot cover {tile}: it is worth laying, but risks your marker.</source>
        <translation>No puedes tapar el {tile}: conviene jugarlo, pero te arriesgas a poner tu señal.</translation>
    </message>
    <message>
        <source>It is best to stop here.</source>
        <translation>Lo mejor es parar aquí.</translation>
    </message>
    <message numerus="yes">
        <source>Lay only %n tile(s) now.</source>
        <translation>
            <numerusform>Pon solo %n ficha ahora.</numerusform>
            <numerusform>Pon solo %n fichas ahora.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Your changes to the settings</source>
        <translation>Tus cambios en los ajustes</translation>
    </message>
    <message>
        <source>Changes to the settings last until you quit. {reason}</source>
        <translation>Los cambios en los ajustes durarán hasta que salgas. {reason}</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>Day streak</source>
        <comment>under the number of days in a row</comment>
        <translation>Racha de días</translation>
    </message>
    <message>
        <source>Your hand is kept in order: see Settings.</source>
        <translation>Tus fichas se mantienen ordenadas: mira los Ajustes.</translation>
    </message>
    <message>
        <source>Copied the seed {seed}.</source>
        <translation>Semilla copiada: {seed}.</translation>
    </message>
    <message>
        <source>Copied your result. It gives away no tiles.</source>
        <translation>Resultado copiado. No revela ninguna ficha.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>See what may follow. The tiles will go back.</source>
        <translation>Mira lo que puede seguir. Las fichas volverán a su sitio.</translation>
    </message>
    <message>
        <source>Take them back</source>
        <comment>the imagined tiles</comment>
        <translation>Retirarlas</translation>
    </message>
    <message>
        <source>You have no free draws left. Lift the limit for everyone for the rest of the match? It will count as played with help.</source>
        <translation>No te quedan robos libres. ¿Quitar el límite a toda la mesa para el resto de la partida? Contará como jugada con ayuda.</translation>
    </message>
    <message>
        <source>Lift it and draw</source>
        <translation>Quitarlo y robar</translation>
    </message>
    <message>
        <source>Keep the limit</source>
        <translation>Dejar el límite</translation>
    </message>
</context>
<context>
    <name>ProgressRow</name>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>ProgressTracker</name>
    <message>
        <source>Your progress in lessons and drills</source>
        <translation>Tu progreso en lecciones y ejercicios</translation>
    </message>
    <message>
        <source>Your lessons and drills are not being saved. {reason}</source>
        <translation>Tus lecciones y ejercicios no se están guardando. {reason}</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>• and {number} more</source>
        <translation>• y {number} más</translation>
    </message>
    <message>
        <source>This could not be saved:</source>
        <translation>Esto no se pudo guardar:</translation>
    </message>
    <message>
        <source>Save it in a file elsewhere, and open that to get it back.</source>
        <translation>Guárdalo en un archivo en otro lugar, y ábrelo para recuperarlo.</translation>
    </message>
    <message>
        <source>This will be lost:</source>
        <translation>Esto se perderá:</translation>
    </message>
    <message>
        <source>Save &amp;All of It…</source>
        <translation>&amp;Guardarlo todo…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Salir sin guardar</translation>
    </message>
    <message>
        <source>Discard this match? Those at the table are told now that you have left. Anyone who is away is told only when you next open Friends while they are online.</source>
        <translation>¿Descartar esta partida? Quien está en la mesa sabrá ahora que la abandonaste. Quien está ausente solo lo sabrá cuando abras Amistades y esté en línea.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Play a Seed</source>
        <translation>Jugar con una semilla</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same deals. Seed for {game}:</source>
        <translation>Una misma semilla da a todo el mundo los mismos repartos. Semilla para «{game}»:</translation>
    </message>
    <message>
        <source>About Dominoes</source>
        <translation>Acerca de Dominoes</translation>
    </message>
    <message>
        <source>Dominoes {version}</source>
        <translation>Dominoes {version}</translation>
    </message>
    <message>
        <source>Dominoes against Jack, who never sees your tiles. Nothing leaves this computer unless you play with a friend on another.

Made with Qt for Python, under the LGPL.</source>
        <translation>Dominó contra Jack, que nunca ve tus fichas. Nada sale de este dispositivo, salvo que juegues con alguien a distancia.

Hecho con Qt for Python, bajo la licencia LGPL.</translation>
    </message>
</context>
<context>
    <name>PuzzleController</name>
    <message>
        <source>Copied your result. It gives away no tiles.</source>
        <translation>Resultado copiado. No revela ninguna ficha.</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Copiar r&amp;esultado</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Empezar de nuevo</translation>
    </message>
    <message>
        <source>{move} does not win.</source>
        <translation>Con {move} no ganas.</translation>
    </message>
    <message>
        <source>Watch the best play after it.</source>
        <translation>Mira cómo sigue con el mejor juego.</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>You won the round!</source>
        <translation>¡Ganaste la mano!</translation>
    </message>
    <message>
        <source>Right so far.</source>
        <translation>Vas bien.</translation>
    </message>
    <message>
        <source>Play on, and win the round.</source>
        <translation>Sigue y gana la mano.</translation>
    </message>
    <message>
        <source>Play and win the round.</source>
        <translation>Juega y gana la mano.</translation>
    </message>
    <message>
        <source>Only one move wins, and Jack makes no mistakes. Go out first, or block the round with fewer dots than he has.</source>
        <translation>Solo una jugada gana, y Jack no se equivoca. Quédate sin fichas antes que él, o tranca la mano con menos tantos.</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Problema diario</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>You went out first.</source>
        <translation>Te quedaste sin fichas primero.</translation>
    </message>
    <message>
        <source>Jack goes out first.</source>
        <translation>Jack se queda sin fichas primero.</translation>
    </message>
    <message>
        <source>The round is blocked with equal dots, and a tie is no win.</source>
        <translation>La mano se tranca con los mismos tantos, y empatar no es ganar.</translation>
    </message>
    <message>
        <source>The round is blocked. Dots left: you {own}, Jack {other}.</source>
        <translation>La mano se tranca. Tantos que quedan: tú {own}, Jack {other}.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n attempt(s).</source>
        <translation>
            <numerusform>Resuelto en %n intento.</numerusform>
            <numerusform>Resuelto en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A past day’s puzzle does not count for a streak.</source>
        <translation>El problema de un día pasado no cuenta para una racha.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s). A new puzzle comes at midnight.</source>
        <translation>
            <numerusform>Tu racha es de %n día. A medianoche hay un problema nuevo.</numerusform>
            <numerusform>Tu racha es de %n días. A medianoche hay un problema nuevo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dominoes puzzle {date}:</source>
        <translation>Problema de Dominoes {date}:</translation>
    </message>
    <message>
        <source>On a later day.</source>
        <translation>Otro día.</translation>
    </message>
</context>
<context>
    <name>PuzzleTracker</name>
    <message>
        <source>Your results in the daily puzzles</source>
        <translation>Tus resultados en los problemas diarios</translation>
    </message>
    <message>
        <source>Your puzzles are not being saved. {reason}</source>
        <translation>Tus problemas diarios no se están guardando. {reason}</translation>
    </message>
</context>
<context>
    <name>QuitRescue</name>
    <message>
        <source>{match} · discarded</source>
        <translation>{match} · descartada</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>It fits both ends: a capicúa, worth {points}.</source>
        <translation>Encaja en las dos puntas: capicúa, que vale {points}.</translation>
    </message>
    <message>
        <source>That tile makes it a chuchazo, worth {points}.</source>
        <translation>Con esa ficha es chuchazo, que vale {points}.</translation>
    </message>
    <message>
        <source>It scores {points} and wins the match.</source>
        <translation>Anota {points} y gana la partida.</translation>
    </message>
    <message>
        <source>It is the last tile in hand.</source>
        <translation>Es la última ficha.</translation>
    </message>
    <message>
        <source>It is the last tile in hand, and ends the round.</source>
        <translation>Es la última ficha, y termina la mano.</translation>
    </message>
    <message>
        <source>It is the last tile in hand, and wins the match.</source>
        <translation>Es la última ficha, y gana la partida.</translation>
    </message>
    <message>
        <source>It is the last tile in hand, and wins the round.</source>
        <translation>Es la última ficha, y gana la mano.</translation>
    </message>
    <message>
        <source>Nobody else gets to play a tile after it, and that wins the match.</source>
        <translation>Después nadie más llega a poner ficha, y con eso se gana la partida.</translation>
    </message>
    <message>
        <source>Whatever is played next, you can then go out first.</source>
        <translation>Se juegue lo que se juegue después, podrás dominar.</translation>
    </message>
    <message>
        <source>You can then go out in this same turn.</source>
        <translation>Así puedes quedarte sin fichas en este mismo turno.</translation>
    </message>
    <message>
        <source>If it goes this way, you play your last tile.</source>
        <translation>Si sale así, juegas tu última ficha.</translation>
    </message>
    <message>
        <source>If it goes this way, {name} goes out.</source>
        <translation>Si sale así, {name} se queda sin fichas.</translation>
    </message>
    <message numerus="yes">
        <source>If it goes this way, {name} draws %n tile(s).</source>
        <translation>
            <numerusform>Si sale así, {name} roba %n ficha.</numerusform>
            <numerusform>Si sale así, {name} roba %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>If it goes this way, {name} has to pass on {numbers}.</source>
        <translation>Si sale así, {name} tiene que pasar {numbers}.</translation>
    </message>
    <message numerus="yes">
        <source>If it goes this way, {name} is stuck on {numbers}, and draws %n tile(s).</source>
        <translation>
            <numerusform>Si sale así, {name} no puede jugar {numbers} y roba %n ficha.</numerusform>
            <numerusform>Si sale así, {name} no puede jugar {numbers} y roba %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>If it goes this way, a place opens for your {tile}.</source>
        <translation>Si sale así, se abre un sitio para tu {tile}.</translation>
    </message>
    <message>
        <source>If it goes this way, {tile} can wait: it still fits next turn.</source>
        <translation>Si sale así, el {tile} puede esperar: sigue encajando en tu próximo turno.</translation>
    </message>
    <message>
        <source>On the way you score {own}, and give away {other}.</source>
        <translation>Por el camino anotas {own} y cedes {other}.</translation>
    </message>
    <message>
        <source>On the way you score {own}.</source>
        <translation>Por el camino anotas {own}.</translation>
    </message>
    <message>
        <source>Nothing of yours fits where you may play now.</source>
        <translation>Ninguna de tus fichas encaja donde puedes jugar ahora.</translation>
    </message>
    <message>
        <source>Nothing in your hand fits.</source>
        <translation>Ninguna de tus fichas encaja.</translation>
    </message>
    <message>
        <source>Nothing more fits your train.</source>
        <translation>Nada más encaja en tu tren.</translation>
    </message>
    <message>
        <source>Nothing fits, and you cannot draw again.</source>
        <translation>Nada encaja, y no puedes robar otra vez.</translation>
    </message>
    <message>
        <source>Nothing fits, and you cannot draw.</source>
        <translation>Nada encaja, y no puedes robar.</translation>
    </message>
    <message>
        <source>The rules make you open with it.</source>
        <comment>a tile</comment>
        <translation>Las reglas te obligan a salir con esa ficha.</translation>
    </message>
    <message>
        <source>It is your only tile that fits.</source>
        <translation>Es la única de tus fichas que encaja.</translation>
    </message>
    <message numerus="yes">
        <source>Played out to the end, it gains %n point(s).</source>
        <translation>
            <numerusform>Jugando hasta el final, gana %n punto.</numerusform>
            <numerusform>Jugando hasta el final, gana %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played out to the end, it loses only %n point(s).</source>
        <translation>
            <numerusform>Jugando hasta el final, solo pierde %n punto.</numerusform>
            <numerusform>Jugando hasta el final, solo pierde %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played out to the end, it loses nothing.</source>
        <translation>Jugando hasta el final, no pierde nada.</translation>
    </message>
    <message numerus="yes">
        <source>Playing {rival} gains only %n point(s).</source>
        <translation>
            <numerusform>Con {rival} solo se gana %n punto.</numerusform>
            <numerusform>Con {rival} solo se ganan %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing {rival} loses %n point(s).</source>
        <translation>
            <numerusform>Con {rival} se pierde %n punto.</numerusform>
            <numerusform>Con {rival} se pierden %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing {rival} gains nothing.</source>
        <translation>Con {rival} no se gana nada.</translation>
    </message>
    <message>
        <source>Played out to the end, you score {own} and {name} scores {other}.</source>
        <translation>Jugando hasta el final, tú anotas {own} y {name} anota {other}.</translation>
    </message>
    <message>
        <source>After {rival}, you score {own} and {name} scores {other}.</source>
        <translation>Con {rival}, tú anotas {own} y {name} anota {other}.</translation>
    </message>
    <message>
        <source>It scores {points}.</source>
        <translation>Anota {points}.</translation>
    </message>
    <message>
        <source>Keeping the opening gets rid of a double at once.</source>
        <translation>Quedarse con la salida permite soltar un doble de inmediato.</translation>
    </message>
    <message numerus="yes">
        <source>The opening is worth keeping, with %n tile(s) of the {number} in hand.</source>
        <translation>
            <numerusform>Conviene quedarse con la salida, con %n ficha que lleva {number}.</numerusform>
            <numerusform>Conviene quedarse con la salida, con %n fichas que llevan {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whoever opens is a tile ahead in the race to go out.</source>
        <translation>Quien sale lleva una ficha de ventaja para dominar.</translation>
    </message>
    <message>
        <source>You have no double, and your partner may have one to lead.</source>
        <translation>No tienes dobles, y tu pareja quizá tenga uno para salir.</translation>
    </message>
    <message>
        <source>Looking ahead favours your partner’s lead, even over your double.</source>
        <translation>El cálculo prefiere la salida de tu pareja, incluso a la de tu doble.</translation>
    </message>
    <message numerus="yes">
        <source>No double here has more than %n tile(s) of its number. Your partner may lead better.</source>
        <translation>
            <numerusform>Ningún doble tuyo tiene más de %n ficha de su número. Tu pareja quizá salga mejor.</numerusform>
            <numerusform>Ningún doble tuyo tiene más de %n fichas de su número. Tu pareja quizá salga mejor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The habit “{habit}” picks it.</source>
        <translation>Lo indica el hábito «{habit}».</translation>
    </message>
    <message>
        <source>The habit “{habit}” breaks a tie.</source>
        <translation>El hábito «{habit}» deshace el empate.</translation>
    </message>
    <message>
        <source>({rival} is about as good, and this habit prefers it.)</source>
        <translation>({rival} vale casi lo mismo, y este hábito prefiere esa jugada.)</translation>
    </message>
    <message>
        <source>(This habit prefers {rival}, but another overrules it.)</source>
        <translation>(Este hábito prefiere {rival}, pero otro manda más.)</translation>
    </message>
    <message>
        <source>(This habit prefers {rival}, but looking ahead does not.)</source>
        <translation>(Este hábito prefiere {rival}, pero el cálculo no.)</translation>
    </message>
    <message>
        <source>Draws are unlimited, and each tile is another way to score.</source>
        <translation>No hay límite de robos, y cada ficha es otra forma de anotar.</translation>
    </message>
    <message>
        <source>Expert finds it by looking ahead. You keep your turn.</source>
        <translation>Experto lo ve calculando. Sigue siendo tu turno.</translation>
    </message>
    <message>
        <source>It gives you more to choose from, and {tile} can still score {points} afterwards.</source>
        <translation>Tendrás más donde elegir, y después el {tile} aún puede anotar {points}.</translation>
    </message>
    <message>
        <source>You must then pass, with your marker on.</source>
        <translation>Luego tendrás que pasar, con tu señal puesta.</translation>
    </message>
    <message>
        <source>You must then draw, with your marker on.</source>
        <translation>Luego tendrás que robar, con tu señal puesta.</translation>
    </message>
    <message>
        <source>You must then draw to cover {tile}.</source>
        <translation>Luego tendrás que robar para tapar el {tile}.</translation>
    </message>
    <message>
        <source>Your marker stays on.</source>
        <translation>Tu señal sigue puesta.</translation>
    </message>
    <message>
        <source>Left open, it holds up an opponent who is nearly out.</source>
        <translation>Sin tapar, frena a un rival al que le quedan pocas fichas.</translation>
    </message>
    <message>
        <source>It goes beyond simple habits.</source>
        <translation>Va más allá de los hábitos sencillos.</translation>
    </message>
    <message>
        <source>No habit decides here.</source>
        <translation>Aquí no decide ningún hábito.</translation>
    </message>
    <message>
        <source>({rival} is about as good.)</source>
        <translation>(Vale casi lo mismo {rival}.)</translation>
    </message>
    <message>
        <source>Looking ahead, it wins more often than {rival}.</source>
        <translation>Según el cálculo, gana más veces que {rival}.</translation>
    </message>
    <message>
        <source>Looking ahead, it seems a little better than {rival}.</source>
        <translation>Según el cálculo, parece algo mejor que {rival}.</translation>
    </message>
    <message>
        <source>No habit accounts for the difference.</source>
        <translation>Ningún hábito explica la diferencia.</translation>
    </message>
    <message>
        <source>Expert finds it by looking ahead.</source>
        <translation>Experto la encuentra calculando.</translation>
    </message>
    <message>
        <source>It is a close call.</source>
        <translation>La diferencia es dudosa.</translation>
    </message>
    <message>
        <source>It passes up a score of {points}.</source>
        <translation>Renuncias a anotar {points}.</translation>
    </message>
    <message>
        <source>It scores {own}, passing up {points}.</source>
        <translation>Anotas {own} y renuncias a {points}.</translation>
    </message>
    <message>
        <source>It scores {own}, but scoring {points} may be as good.</source>
        <translation>Anotas {own}, aunque anotar {points} puede ser igual de bueno.</translation>
    </message>
    <message>
        <source>It passes up a score of {points}, which may be as good.</source>
        <translation>Renuncias a anotar {points}, que puede ser igual de bueno.</translation>
    </message>
    <message>
        <source>That improves on your move, but there is a better one still.</source>
        <translation>Esa mejora tu jugada, pero hay otra aún mejor.</translation>
    </message>
    <message>
        <source>The habits pick that, and it improves on your move.</source>
        <translation>Los hábitos eligen esa, y mejora tu jugada.</translation>
    </message>
    <message>
        <source>The habits pick that, but it is no better than your move.</source>
        <translation>Los hábitos eligen esa, pero aquí no mejora tu jugada.</translation>
    </message>
    <message>
        <source>Expert finds a better one by looking ahead.</source>
        <translation>Experto encuentra una mejor calculando.</translation>
    </message>
    <message>
        <source>The habit “{habit}” picks {rival}, and is usually right: this is an exception.</source>
        <translation>El hábito «{habit}» elige {rival}, y suele acertar: esto es una excepción.</translation>
    </message>
    <message>
        <source>The habits pick {rival}, and are usually right: this is an exception.</source>
        <translation>Los hábitos eligen {rival}, y suelen acertar: esto es una excepción.</translation>
    </message>
    <message>
        <source>Looking ahead finds {rival} no better.</source>
        <translation>Según el cálculo, {rival} no es mejor.</translation>
    </message>
    <message>
        <source>The rest of your train can wait: it keeps your marker off and saves draws while you shed spare tiles.</source>
        <translation>El resto de tu tren puede esperar: te evita robar y poner tu señal mientras juegas las fichas sueltas.</translation>
    </message>
    <message>
        <source>Keep {tile} back, to have a play next turn.</source>
        <translation>Guarda el {tile} para tener jugada en el próximo turno.</translation>
    </message>
    <message>
        <source>Keep {tile} back: you cannot cover it.</source>
        <translation>Guarda el {tile}: no puedes taparlo.</translation>
    </message>
    <message>
        <source>This row is not your longest, but keeps a second for another train: {size} tiles, starting with {first}.</source>
        <translation>No es tu fila más larga, pero guarda otra para otro tren: {size} fichas, empezando por el {first}.</translation>
    </message>
    <message>
        <source>This row is not your longest, but has a place for {tile}.</source>
        <translation>No es tu fila más larga, pero en ella cabe el {tile}.</translation>
    </message>
    <message>
        <source>Your longest row has {size} tiles. Expert prefers this one by looking ahead: no habit explains it.</source>
        <translation>Tu fila más larga tiene {size} fichas. Experto prefiere esta calculando: ningún hábito lo explica.</translation>
    </message>
    <message>
        <source>{name} is nearly out. This leaves fewer tiles that {name} could play: {own}.</source>
        <translation>A {name} casi no le quedan fichas. Así hay menos que podría jugar: {own}.</translation>
    </message>
    <message>
        <source>After {rival} there would be {other}.</source>
        <comment>tiles</comment>
        <translation>Tras {rival} habría {other}.</translation>
    </message>
    <message>
        <source>{name} was stuck on {number}. Leave that number on the marked train.</source>
        <translation>{name} no pudo jugar {number}. Deja ese número en su tren, que tiene señal.</translation>
    </message>
    <message>
        <source>{rival} leaves {name} a chance to take the marker off.</source>
        <translation>Tras {rival}, {name} aún puede quitar su señal.</translation>
    </message>
    <message>
        <source>Nobody else has {number} to move the Mexican train, and your spare tiles need places.</source>
        <translation>Nadie más puede jugar {number} para mover el tren mexicano, y tus fichas sueltas necesitan sitio.</translation>
    </message>
    <message>
        <source>After {rival} it stays stuck, and so do they.</source>
        <translation>Tras {rival} sigue parado, y ellas también.</translation>
    </message>
    <message>
        <source>After {rival} it stays stuck. {tile} is only the last tile of your row, so the rest still joins up.</source>
        <translation>Tras {rival} sigue parado. El {tile} es solo la última ficha de tu fila, así que el resto sigue unido.</translation>
    </message>
    <message>
        <source>It keeps {tile} as a play on your own train.</source>
        <translation>Así guardas el {tile} para jugar en tu tren.</translation>
    </message>
    <message>
        <source>It keeps a row of {size} spare tiles for another train.</source>
        <translation>Así guardas una fila de {size} fichas sueltas para otro tren.</translation>
    </message>
    <message>
        <source>After {rival}, you have no such row.</source>
        <translation>Tras {rival}, no tienes esa fila.</translation>
    </message>
    <message>
        <source>It needs no draw from the boneyard.</source>
        <translation>No te obliga a robar.</translation>
    </message>
    <message>
        <source>After {rival} you must draw, since you cannot cover it.</source>
        <translation>Con {rival} tienes que robar, porque no puedes taparlo.</translation>
    </message>
    <message>
        <source>It leaves a place for {tile} in your row.</source>
        <translation>Así queda sitio en tu fila para el {tile}.</translation>
    </message>
    <message>
        <source>A double fits only one number: play it while you can.</source>
        <translation>Un doble solo encaja en un número: juégalo mientras puedas.</translation>
    </message>
    <message>
        <source>After {rival}, {tile} is left over, and hard to place.</source>
        <translation>Tras {rival}, el {tile} queda suelto y es difícil de colocar.</translation>
    </message>
    <message numerus="yes">
        <source>Leave the {number} (%n unseen tile(s)) on {name}’s train: its marker may stay.</source>
        <translation>
            <numerusform>Deja {number} (%n ficha por salir) en el tren de {name}: quizá no pueda quitar su señal.</numerusform>
            <numerusform>Deja {number} (%n fichas por salir) en el tren de {name}: quizá no pueda quitar su señal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival} leaves a number there with %n unseen tile(s).</source>
        <translation>
            <numerusform>Con {rival} queda allí un número con %n ficha por salir.</numerusform>
            <numerusform>Con {rival} queda allí un número con %n fichas por salir.</numerusform>
        </translation>
    </message>
    <message>
        <source>After {rival}, it has only {other}.</source>
        <comment>a row</comment>
        <translation>Tras {rival}, solo tiene {other}.</translation>
    </message>
    <message>
        <source>It begins a row of {size} tiles. Lay only {now} now: the rest can wait.</source>
        <translation>Empieza una fila de {size} fichas. Pon ahora solo {now}: el resto puede esperar.</translation>
    </message>
    <message>
        <source>Played out to the end for each possible last draw, it does better than {rival}.</source>
        <translation>Jugando hasta el final con cada posible última ficha del pozo, sale mejor que {rival}.</translation>
    </message>
    <message>
        <source>Played out to the end for each possible last draw, it wins every time.</source>
        <translation>Jugando hasta el final con cada posible última ficha del pozo, ganas siempre.</translation>
    </message>
    <message>
        <source>After {rival}, you lose every time.</source>
        <translation>Tras {rival}, pierdes siempre.</translation>
    </message>
    <message>
        <source>Most of the case against {rival} is a guess at the hidden tiles, and may be wrong.</source>
        <translation>Lo que se pierde con {rival} se basa sobre todo en una suposición sobre las fichas ocultas, que puede fallar.</translation>
    </message>
    <message>
        <source>Earlier choices suggest that {name} holds {tile} ({chance}% likely), and {rival} lets it be played.</source>
        <translation>Por lo ya jugado, {name} parece tener el {tile} ({chance}&#xa0;% de probabilidad), y con {rival} podría jugarlo.</translation>
    </message>
    <message>
        <source>Earlier choices suggest that {name} holds {tile} ({chance}% likely), and this lets it be played.</source>
        <translation>Por lo ya jugado, {name} parece tener el {tile} ({chance}&#xa0;% de probabilidad), y así podrá jugarlo.</translation>
    </message>
</context>
<context>
    <name>RecordDialogs</name>
    <message>
        <source>Open a Match</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>dominoes-rescue</source>
        <comment>a file name</comment>
        <translation>rescate-de-domino</translation>
    </message>
    <message>
        <source>Save to a File</source>
        <translation>Guardar en un archivo</translation>
    </message>
    <message>
        <source>dominoes-match</source>
        <comment>a file name</comment>
        <translation>partida-de-domino</translation>
    </message>
    <message>
        <source>{file} already exists. Replace it?</source>
        <translation>{file} ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Match records (*.json);;All files (*)</source>
        <translation>Partidas guardadas (*.json);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>a record holds at most 1,000 rounds</source>
        <translation>una partida guardada tiene como máximo 1000 manos</translation>
    </message>
    <message>
        <source>a record holds at most 1,000,000 bytes</source>
        <translation>una partida guardada ocupa como máximo un millón de bytes</translation>
    </message>
    <message>
        <source>a record of {game} needs &apos;version&apos; 2</source>
        <translation>una partida guardada de {game} necesita &apos;version&apos; 2</translation>
    </message>
    <message>
        <source>&apos;players&apos; must list {seats} players, not {size}</source>
        <translation>&apos;players&apos; debe tener {seats} participantes, no {size}</translation>
    </message>
    <message>
        <source>&apos;players&apos; must have a person at this computer</source>
        <translation>&apos;players&apos; debe incluir a una persona en este dispositivo</translation>
    </message>
    <message>
        <source>&apos;rules&apos; must be the name of a rule set</source>
        <translation>&apos;rules&apos; debe ser el nombre de un juego</translation>
    </message>
    <message>
        <source>&apos;house&apos; must give each house rule its value</source>
        <translation>&apos;house&apos; debe dar su valor a cada regla de la casa</translation>
    </message>
    <message>
        <source>&apos;target&apos; must be a whole number</source>
        <translation>&apos;target&apos; debe ser un número entero</translation>
    </message>
    <message>
        <source>&apos;seed&apos; must be a text</source>
        <translation>&apos;seed&apos; debe ser un texto</translation>
    </message>
    <message>
        <source>&apos;swapped&apos; must be true or false</source>
        <translation>&apos;swapped&apos; debe ser true o false</translation>
    </message>
    <message>
        <source>&apos;level&apos; must be easy, medium, hard or expert</source>
        <translation>&apos;level&apos; debe ser easy, medium, hard o expert</translation>
    </message>
    <message>
        <source>&apos;players&apos; must give each seat either a &apos;name&apos; or a &apos;level&apos; (easy, medium, hard or expert)</source>
        <translation>&apos;players&apos; debe dar a cada puesto un &apos;name&apos; o un &apos;level&apos; (easy, medium, hard o expert)</translation>
    </message>
    <message>
        <source>&apos;owner&apos; must be the seat of a person at this computer, from 0</source>
        <translation>&apos;owner&apos; debe ser el puesto de una persona en este dispositivo, contando desde 0</translation>
    </message>
    <message>
        <source>&apos;origin&apos; must be dealt, imported or replayed</source>
        <translation>&apos;origin&apos; debe ser dealt, imported o replayed</translation>
    </message>
    <message>
        <source>&apos;daily&apos; must be a date, written as 2026-03-01</source>
        <translation>&apos;daily&apos; debe ser una fecha, escrita como 2026-03-01</translation>
    </message>
    <message>
        <source>&apos;helped&apos; must be true or false</source>
        <translation>&apos;helped&apos; debe ser true o false</translation>
    </message>
    <message>
        <source>&apos;later_deals&apos; must hold deals that these rules can make</source>
        <translation>&apos;later_deals&apos; debe contener repartos posibles con estas reglas</translation>
    </message>
    <message>
        <source>&apos;rounds&apos; must be a list of 1 to 1,000 rounds</source>
        <translation>&apos;rounds&apos; debe ser una lista de 1 a 1000 manos</translation>
    </message>
    <message>
        <source>&apos;hands&apos; must be lists of tiles, each written as &quot;6-4&quot;</source>
        <translation>&apos;hands&apos; debe contener listas de fichas, cada una escrita como &quot;6-4&quot;</translation>
    </message>
    <message>
        <source>&apos;boneyard&apos; must be a list of tiles, each written as &quot;6-4&quot;</source>
        <translation>&apos;boneyard&apos; debe ser una lista de fichas, cada una escrita como &quot;6-4&quot;</translation>
    </message>
    <message>
        <source>&apos;moves&apos; must be a list of moves, each written as &quot;6-4 L&quot;</source>
        <translation>&apos;moves&apos; debe ser una lista de jugadas, cada una escrita como &quot;6-4 L&quot;</translation>
    </message>
    <message>
        <source>the field &apos;{field}&apos; is missing</source>
        <translation>falta el campo &apos;{field}&apos;</translation>
    </message>
    <message>
        <source>it is not a match record: &apos;format&apos; must be &apos;{format}&apos;</source>
        <translation>no es una partida guardada: &apos;format&apos; debe ser &apos;{format}&apos;</translation>
    </message>
    <message>
        <source>&apos;version&apos; must be a whole number from 1</source>
        <translation>&apos;version&apos; debe ser un número entero a partir de 1</translation>
    </message>
    <message>
        <source>it is from a newer version of Dominoes (record version {version}): update to open it</source>
        <translation>es de una versión más reciente de Dominoes (formato {version}): actualiza el programa para abrirla</translation>
    </message>
    <message>
        <source>a round must have &apos;hands&apos; and &apos;moves&apos;</source>
        <translation>una mano debe tener &apos;hands&apos; y &apos;moves&apos;</translation>
    </message>
    <message>
        <source>the field &apos;rescued&apos; is damaged</source>
        <translation>el campo &apos;rescued&apos; está dañado</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>Gracias</translation>
    </message>
    <message>
        <source>Back in five minutes</source>
        <translation>Vuelvo en cinco minutos</translation>
    </message>
    <message>
        <source>I have to go</source>
        <translation>Tengo que irme</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>Buena partida</translation>
    </message>
    <message>
        <source>Your phrase was not sent: there is no connection to {names}.</source>
        <translation>Tu frase no se envió: no hay conexión con {names}.</translation>
    </message>
    <message>
        <source>Your phrase was not sent: nobody else is at this table.</source>
        <translation>Tu frase no se envió: no hay nadie más en esta mesa.</translation>
    </message>
    <message>
        <source>{name} said something, but you have muted their phrases.</source>
        <translation>{name} dijo algo, pero silenciaste sus frases.</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Dejar de silenciar</translation>
    </message>
    <message>
        <source>You said: {phrase}</source>
        <translation>Dijiste: {phrase}</translation>
    </message>
    <message>
        <source>Wait a few seconds before you say more.</source>
        <translation>Espera unos segundos antes de decir más.</translation>
    </message>
    <message>
        <source>{name} says: {phrase}</source>
        <translation>{name} dice: {phrase}</translation>
    </message>
</context>
<context>
    <name>RepeatWatch</name>
    <message>
        <source>The copy on the table does not count for your streak. {why}</source>
        <translation>La copia que está en la mesa no cuenta para tu racha. {why}</translation>
    </message>
    <message>
        <source>Today’s game is still unfinished.</source>
        <translation>La partida del día sigue sin terminar.</translation>
    </message>
    <message>
        <source>Today’s Game</source>
        <translation>Partida del día</translation>
    </message>
    <message>
        <source>That day’s game is still unfinished.</source>
        <translation>La partida de ese día sigue sin terminar.</translation>
    </message>
    <message>
        <source>That Day’s Game</source>
        <translation>Partida de ese día</translation>
    </message>
    <message>
        <source>That day’s game was not played on this computer.</source>
        <translation>La partida de ese día no se jugó en este dispositivo.</translation>
    </message>
    <message>
        <source>This match already has a result, so this copy will not count.</source>
        <translation>Esta partida ya tiene un resultado, así que esta copia no contará.</translation>
    </message>
</context>
<context>
    <name>ResultsChart</name>
    <message>
        <source>Results over time</source>
        <translation>Evolución de los resultados</translation>
    </message>
    <message>
        <source>Wins are solid, losses hollow</source>
        <translation>Victorias rellenas, derrotas huecas</translation>
    </message>
    <message>
        <source>No match finished in this period</source>
        <translation>Ninguna partida terminada en este periodo</translation>
    </message>
    <message>
        <source>no matches</source>
        <translation>ninguna partida</translation>
    </message>
    <message>
        <source>won {count} ({share})</source>
        <translation>ganadas: {count} ({share})</translation>
    </message>
</context>
<context>
    <name>ResumeList</name>
    <message>
        <source>between rounds</source>
        <translation>entre manos</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>te toca</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>le toca a {name}</translation>
    </message>
    <message>
        <source>Unfinished match</source>
        <translation>Partida sin terminar</translation>
    </message>
    <message>
        <source>not begun</source>
        <translation>sin empezar</translation>
    </message>
</context>
<context>
    <name>ResumeMenu</name>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Bring Back</source>
        <translation>&amp;Recuperar</translation>
    </message>
</context>
<context>
    <name>ResumeRows</name>
    <message>
        <source>{name} has left</source>
        <translation>{name} abandonó</translation>
    </message>
    <message>
        <source>ended while you were away</source>
        <translation>terminó en tu ausencia</translation>
    </message>
    <message>
        <source>a friend has not seen the end</source>
        <translation>alguien no ha visto el final</translation>
    </message>
</context>
<context>
    <name>ReviewController</name>
    <message>
        <source>It followed the habits, but cost {cost}</source>
        <translation>Seguía los hábitos, pero costó un {cost}</translation>
    </message>
    <message>
        <source>{grade}: it gave away {cost}</source>
        <translation>{grade}: costó un {cost}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <comment>the name of a page</comment>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Next fault</source>
        <translation>Siguiente fallo</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Can you find a better move? Choose one, or play it on the table.</source>
        <translation>¿Ves una jugada mejor? Elígela, o hazla en la mesa.</translation>
    </message>
    <message>
        <source>Try another.</source>
        <translation>Prueba otra.</translation>
    </message>
    <message>
        <source>Not {move} either. Try another.</source>
        <translation>Tampoco es {move}. Prueba otra.</translation>
    </message>
    <message>
        <source>The case for {best_move}: {reason}</source>
        <translation>Por qué {best_move}: {reason}</translation>
    </message>
    <message>
        <source>Play a better move.</source>
        <translation>Haz una jugada mejor.</translation>
    </message>
    <message>
        <source>Shown: your move ({grade})</source>
        <translation>Se muestra: tu jugada ({grade})</translation>
    </message>
    <message>
        <source>Shown: {move} ({grade})</source>
        <translation>Se muestra: {move} ({grade})</translation>
    </message>
    <message>
        <source>Each percentage is your chance of winning the match, by what you saw.</source>
        <translation>Cada porcentaje es tu probabilidad de ganar la partida, según lo que veías.</translation>
    </message>
    <message>
        <source>Not drawing is counted once a round, so here only the tiles are compared.</source>
        <translation>No robar cuenta una sola vez por mano, así que aquí solo se comparan las fichas.</translation>
    </message>
    <message>
        <source>You followed the habits. No habit is always right, and here it cost {cost}.</source>
        <translation>Seguiste los hábitos. Ninguno acierta siempre, y aquí costó un {cost}.</translation>
    </message>
    <message>
        <source>{grade}: it gave away {cost}.</source>
        <translation>{grade}: costó un {cost}.</translation>
    </message>
    <message>
        <source>{grade}: it cut your chance of winning from {best} to {chance}.</source>
        <translation>{grade}: bajó tu probabilidad de ganar del {best} al {chance}.</translation>
    </message>
    <message>
        <source>{grade}. You had a hint here, so it does not count for your level.</source>
        <translation>{grade}. Aquí tuviste una pista, así que no cuenta para tu nivel.</translation>
    </message>
    <message>
        <source>Well found! It was the best move, and {level} would have missed it.</source>
        <translation>¡Bien visto! Era la mejor jugada, y al nivel {level} se le habría escapado.</translation>
    </message>
    <message>
        <source>That was the best move.</source>
        <translation>Era la mejor jugada.</translation>
    </message>
    <message>
        <source>A good move: {best_move} is better by less than 1%.</source>
        <translation>Buena jugada: {best_move} es mejor por menos del 1&#xa0;%.</translation>
    </message>
    <message>
        <source>Too close to call: {best_move} may be better, but the coach cannot be sure. This is not counted against you.</source>
        <translation>Difícil de decir: quizá sea mejor {best_move}, pero el entrenador no puede asegurarlo. No cuenta en tu contra.</translation>
    </message>
    <message>
        <source>Right: {move} is best.</source>
        <translation>Correcto: lo mejor es {move}.</translation>
    </message>
    <message>
        <source>Right: {move} is about as good. Best is {best_move}.</source>
        <translation>Correcto: {move} vale casi lo mismo. Lo mejor es {best_move}.</translation>
    </message>
    <message>
        <source>Right: {move} is too close to call against {best_move}.</source>
        <translation>Vale: es difícil decir si {move} es peor que {best_move}.</translation>
    </message>
    <message>
        <source>Better was {best_move}.</source>
        <translation>Era mejor {best_move}.</translation>
    </message>
    <message>
        <source>Better than {move} is {best_move}.</source>
        <translation>Mejor que {move} es {best_move}.</translation>
    </message>
    <message>
        <source>{move} – played</source>
        <comment>one of a list of moves</comment>
        <translation>{move} – jugada hecha</translation>
    </message>
    <message>
        <source>{grade}: {chance} to win</source>
        <translation>{grade}: {chance} de ganar</translation>
    </message>
    <message>
        <source>The computer made this move for you, so it is not graded.</source>
        <translation>La máquina hizo esta jugada por ti, así que no se valora.</translation>
    </message>
    <message>
        <source>You had no other move.</source>
        <translation>No tenías otra jugada.</translation>
    </message>
    <message>
        <source>Not analysed yet.</source>
        <translation>Aún sin analizar.</translation>
    </message>
    <message>
        <source>Whichever way you played, it came to the same.</source>
        <translation>Jugaras como jugaras, daba lo mismo.</translation>
    </message>
    <message>
        <source>With all hands face up, the deal gained you {amount}.</source>
        <translation>Con todas las fichas a la vista, el reparto te dio un {amount}.</translation>
    </message>
    <message>
        <source>With all hands face up, the deal cost you {amount}.</source>
        <translation>Con todas las fichas a la vista, el reparto te costó un {amount}.</translation>
    </message>
    <message>
        <source>You could not know it, but against the hidden hands that tile gained you {amount}.</source>
        <translation>No podías saberlo, pero frente a las manos ocultas esa ficha te dio un {amount}.</translation>
    </message>
    <message>
        <source>You could not know it, but against the hidden hands that tile cost you {amount}.</source>
        <translation>No podías saberlo, pero frente a las manos ocultas esa ficha te costó un {amount}.</translation>
    </message>
    <message>
        <source>By what you could see, your chance went from {before} to {seen}.</source>
        <translation>Según lo que veías, tu probabilidad pasó del {before} al {seen}.</translation>
    </message>
    <message>
        <source>With every hand known it was {known}.</source>
        <translation>Con todas las fichas a la vista era del {known}.</translation>
    </message>
    <message>
        <source>{name} turned out to have no tile that fitted.</source>
        <translation>Resultó que {name} no tenía ficha que jugar.</translation>
    </message>
    <message>
        <source>By what you could see, your chance of winning the match was {seen}.</source>
        <translation>Según lo que veías, tu probabilidad de ganar la partida era del {seen}.</translation>
    </message>
</context>
<context>
    <name>RoundSummary</name>
    <message numerus="yes">
        <source>%n dot(s) left</source>
        <translation>
            <numerusform>%n tanto</numerusform>
            <numerusform>%n tantos</numerusform>
        </translation>
    </message>
    <message>
        <source>Played with help.</source>
        <translation>Partida jugada con ayuda.</translation>
    </message>
    <message>
        <source>Before this round</source>
        <translation>Antes de esta mano</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Marcador final</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Blocked: a tie</source>
        <translation>Tranca: empate</translation>
    </message>
    <message>
        <source>You went out</source>
        <translation>Dominaste</translation>
    </message>
    <message>
        <source>{name} went out</source>
        <translation>{name} dominó</translation>
    </message>
    <message>
        <source>{pair} win the match</source>
        <translation>{pair} ganan la partida</translation>
    </message>
    <message>
        <source>Blocked: {pair} win</source>
        <translation>Tranca: ganan {pair}</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gana la partida</translation>
    </message>
    <message>
        <source>Blocked: {name} wins</source>
        <translation>Tranca: gana {name}</translation>
    </message>
    <message>
        <source>Your pair wins the match</source>
        <translation>Tu equipo gana la partida</translation>
    </message>
    <message>
        <source>The computer finished for you.</source>
        <translation>La máquina terminó por ti.</translation>
    </message>
    <message>
        <source>The computer finished for {names}.</source>
        <translation>La máquina terminó por {names}.</translation>
    </message>
    <message>
        <source>It is left out of your tally.</source>
        <translation>Esta partida no se suma a las partidas ganadas que figuran en Amistades.</translation>
    </message>
    <message>
        <source>Made in play</source>
        <translation>Durante la mano</translation>
    </message>
    <message>
        <source>Lightest hand</source>
        <translation>Puesto más bajo</translation>
    </message>
    <message>
        <source>Hands compared</source>
        <translation>Tantos comparados</translation>
    </message>
    <message>
        <source>Dots left</source>
        <translation>Tantos</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Mano ganada</translation>
    </message>
    <message>
        <source>Blocked: your pair wins</source>
        <translation>Tranca: gana tu equipo</translation>
    </message>
    <message>
        <source>You win the match</source>
        <translation>Ganas la partida</translation>
    </message>
    <message>
        <source>Blocked: you win</source>
        <translation>Tranca: ganas tú</translation>
    </message>
    <message>
        <source>Six-love!</source>
        <translation>¡Seis a cero!</translation>
    </message>
    <message>
        <source>Nobody can play</source>
        <translation>Nadie puede jugar</translation>
    </message>
    <message>
        <source>Every side has won a round, so the game is broken: all go back to 0.</source>
        <translation>Ya nadie está en 0, así que se rompe la partida: el marcador vuelve a 0.</translation>
    </message>
    <message>
        <source>The fewest dots are shared, at {dots}, so nobody scores.</source>
        <translation>Hay empate a {dots} en los tantos más bajos, así que nadie anota.</translation>
    </message>
    <message>
        <source>The lightest hands tie at {dots}, so nobody scores.</source>
        <translation>Los puestos con menos tantos empatan a {dots}, así que nadie anota.</translation>
    </message>
    <message>
        <source>The fewest dots win: {dots} against {others}.</source>
        <translation>Gana quien tiene menos tantos: {dots} contra {others}.</translation>
    </message>
    <message>
        <source>The lightest single hand wins: {one} against {other}.</source>
        <translation>Gana el puesto con menos tantos: {one} contra {other}.</translation>
    </message>
    <message>
        <source>The blocker and the next seat compare hands: {one} against {other}.</source>
        <translation>Comparan sus tantos quien trancó y quien le sigue: {one} contra {other}.</translation>
    </message>
    <message>
        <source>The blocker and the next seat tie at {dots}, so the opener wins.</source>
        <translation>Quien trancó y quien le sigue empatan a {dots}, así que gana quien salió.</translation>
    </message>
    <message>
        <source>{name}’s {dots}</source>
        <comment>a count</comment>
        <translation>{dots} de {name}</translation>
    </message>
    <message>
        <source>{what}, rounded down to {points}</source>
        <translation>{what} ({points}, redondeando a la baja)</translation>
    </message>
    <message>
        <source>{what}, rounded up to {points}</source>
        <translation>{what} ({points}, redondeando al alza)</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente mano</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a button</comment>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>The last move scored {points}, enough to reach {target}.</source>
        <translation>La última jugada anotó {points}, suficiente para llegar a {target}.</translation>
    </message>
    <message>
        <source>Nobody can play.</source>
        <translation>Nadie puede jugar.</translation>
    </message>
    <message>
        <source>You closed it: every {numbers} is on the table.</source>
        <translation>Trancaste {numbers}: ya salieron todas sus fichas.</translation>
    </message>
    <message>
        <source>{name} closed it: every {numbers} is on the table.</source>
        <translation>{name} trancó {numbers}: ya salieron todas sus fichas.</translation>
    </message>
    <message numerus="yes">
        <source>your %n</source>
        <comment>a count</comment>
        <translation>
            <numerusform>tu %n</numerusform>
            <numerusform>tus %n</numerusform>
        </translation>
    </message>
    <message>
        <source>You score {what}.</source>
        <translation>Anotas {what}.</translation>
    </message>
    <message>
        <source>Your pair scores {what}.</source>
        <translation>Tu equipo anota {what}.</translation>
    </message>
    <message>
        <source>{name} scores {what}.</source>
        <translation>{name} anota {what}.</translation>
    </message>
    <message>
        <source>{pair} score {what}.</source>
        <translation>{pair} anotan {what}.</translation>
    </message>
    <message>
        <source>one point</source>
        <comment>what the winner scores</comment>
        <translation>un punto</translation>
    </message>
    <message numerus="yes">
        <source>the %n dot(s) in all the hands</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>%n tanto, el que queda entre todos</numerusform>
            <numerusform>los %n tantos que les quedan a todos</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing, since the other hands are lighter</source>
        <comment>what the winner scores</comment>
        <translation>cero, porque al otro lado le quedan menos tantos</translation>
    </message>
    <message>
        <source>the difference, {other} less {own}</source>
        <comment>what the winner scores</comment>
        <translation>la diferencia, {other} menos {own}</translation>
    </message>
    <message numerus="yes">
        <source>your pair’s %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>%n tanto de tu equipo</numerusform>
            <numerusform>los %n tantos de tu equipo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the others’ %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>%n tanto del resto</numerusform>
            <numerusform>los %n tantos del resto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>your %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>%n tanto tuyo</numerusform>
            <numerusform>tus %n tantos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}’s %n dot(s)</source>
        <comment>what the winner scores</comment>
        <translation>
            <numerusform>%n tanto de {name}</numerusform>
            <numerusform>los %n tantos de {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Draw</source>
        <comment>the name of a game</comment>
        <translation>Con robo</translation>
    </message>
    <message>
        <source>Go out first, and score the dots left. Draw when nothing fits.</source>
        <translation>Suelta tus fichas primero y anota los tantos que queden. Si nada encaja, roba.</translation>
    </message>
    <message>
        <source>Fives</source>
        <comment>the name of a game</comment>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>All Fives (club rules)</source>
        <comment>the name of a game</comment>
        <translation>Todo cincos (de club)</translation>
    </message>
    <message>
        <source>Score whenever the open ends add up to 5, 10, 15… The Fives to start with.</source>
        <translation>Anota cada vez que las puntas sumen 5, 10, 15… Los Cincos para empezar.</translation>
    </message>
    <message>
        <source>Pick this Fives if you know it from a club: you draw only when nothing fits.</source>
        <translation>Elige estos Cincos si los conoces de un club: solo se roba cuando nada encaja.</translation>
    </message>
    <message>
        <source>Block</source>
        <comment>the name of a game</comment>
        <translation>Sin robo</translation>
    </message>
    <message>
        <source>Go out first with no drawing, or block with the lighter hand.</source>
        <translation>Suelta tus fichas primero, sin robar, o tranca con menos tantos.</translation>
    </message>
    <message>
        <source>Partners</source>
        <comment>the name of a game</comment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Two against two. Go out first, or help your partner to.</source>
        <translation>Dos contra dos. Suelta tus fichas primero o ayuda a tu pareja a hacerlo.</translation>
    </message>
    <message>
        <source>Mexican Train</source>
        <comment>the name of a game</comment>
        <translation>Tren mexicano</translation>
    </message>
    <message>
        <source>Build your own train and empty your hand. The lowest score wins.</source>
        <translation>Forma tu propio tren y suelta tus fichas. Gana quien suma menos.</translation>
    </message>
    <message>
        <source>Block with no partners. Win six rounds while someone has none.</source>
        <translation>Sin robo y sin parejas. Gana seis manos mientras alguien siga a cero.</translation>
    </message>
    <message>
        <source>Latin American</source>
        <comment>a style of Partners</comment>
        <translation>Latinoamericano</translation>
    </message>
    <message>
        <source>Dominican</source>
        <comment>a style of Partners</comment>
        <translation>Dominicano</translation>
    </message>
    <message>
        <source>Puerto Rican</source>
        <comment>a style of Partners</comment>
        <translation>Puertorriqueño</translation>
    </message>
    <message>
        <source>Cuban</source>
        <comment>a style of Partners</comment>
        <translation>Cubano</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <comment>a style of Partners</comment>
        <translation>Jamaicano</translation>
    </message>
    <message>
        <source>Cut-throat</source>
        <comment>a style of Block</comment>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Cut-throat for three</source>
        <comment>a style of Block</comment>
        <translation>Todos contra todos entre tres</translation>
    </message>
    <message>
        <source>&apos;{name}&apos; is not a rule set: use one of {known}</source>
        <translation>&apos;{name}&apos; no es un juego: usa uno de estos: {known}</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a house rule: write it as hand=9</source>
        <translation>&apos;{text}&apos; no es una regla de la casa: escríbela como hand=9</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; is given twice</source>
        <translation>la regla de la casa &apos;{rule}&apos; aparece dos veces</translation>
    </message>
    <message>
        <source>this set has engines for {most} rounds, not {number}</source>
        <translation>con estas fichas hay estaciones para {most} manos, no para {number}</translation>
    </message>
    <message>
        <source>the target must be from {least} to {most}, not {target}</source>
        <translation>la meta debe estar entre {least} y {most}, no ser {target}</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; must be one of {values}, not {value}</source>
        <translation>la regla de la casa &apos;{rule}&apos; admite {values}, pero no {value}</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; does not apply to {game}</source>
        <translation>la regla de la casa &apos;{rule}&apos; no se aplica a {game}</translation>
    </message>
    <message>
        <source>&apos;{rule}&apos; is not a house rule: {game} has {rules}</source>
        <translation>&apos;{rule}&apos; no es una regla de la casa: {game} tiene {rules}</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; needs &apos;players&apos; to be 4</source>
        <translation>la regla de la casa &apos;{rule}&apos; necesita que &apos;players&apos; sea 4</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; needs &apos;players&apos; to be 3</source>
        <translation>la regla de la casa &apos;{rule}&apos; requiere que &apos;players&apos; sea 3</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; cannot be 9 for four players</source>
        <translation>la regla de la casa &apos;{rule}&apos; no puede ser 9 si juegan cuatro</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; must be 12 for more than six players</source>
        <translation>la regla de la casa &apos;{rule}&apos; debe ser 12 para más de seis jugadores</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; needs &apos;award&apos; to be &apos;one&apos;</source>
        <translation>la regla de la casa &apos;{rule}&apos; necesita que &apos;award&apos; sea &apos;one&apos;</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; needs a &apos;pass_bonus&apos;</source>
        <translation>la regla de la casa &apos;{rule}&apos; requiere un &apos;pass_bonus&apos;</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; is ruled out when &apos;award&apos; is &apos;one&apos;</source>
        <translation>la regla de la casa &apos;{rule}&apos; no se admite si &apos;award&apos; es &apos;one&apos;</translation>
    </message>
    <message>
        <source>the house rule &apos;{rule}&apos; must leave a tile in the boneyard for each seat</source>
        <translation>la regla de la casa &apos;{rule}&apos; debe dejar en el pozo una ficha por puesto</translation>
    </message>
</context>
<context>
    <name>ScoreDisplay</name>
    <message numerus="yes">
        <source>%n free draw(s)</source>
        <translation>
            <numerusform>%n robo libre</numerusform>
            <numerusform>%n robos libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free draw(s) left</source>
        <translation>
            <numerusform>%n robo libre</numerusform>
            <numerusform>%n robos libres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message>
        <source>Pass all round</source>
        <comment>a bonus</comment>
        <translation>Pase corrido</translation>
    </message>
    <message>
        <source>Opening pass</source>
        <comment>a bonus</comment>
        <translation>Pase de salida</translation>
    </message>
    <message>
        <source>Capicúa</source>
        <comment>a bonus</comment>
        <translation>Capicúa</translation>
    </message>
    <message>
        <source>Chuchazo</source>
        <comment>a bonus</comment>
        <translation>Chuchazo</translation>
    </message>
    <message>
        <source>Early round</source>
        <comment>a bonus</comment>
        <translation>Premio de mano</translation>
    </message>
    <message>
        <source>Broken (bruk)</source>
        <comment>every score returns to 0</comment>
        <translation>Partida rota</translation>
    </message>
    <message>
        <source>{bonus}: not scored, as it would win</source>
        <translation>{bonus}: no se anota, porque ganaría</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Get a code</source>
        <translation>Obtener código</translation>
    </message>
    <message>
        <source>Ask a friend</source>
        <translation>Proponer a…</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Que juegue la máquina</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>SeatDisplay</name>
    <message>
        <source>Opened</source>
        <comment>marks who laid the round&apos;s first tile, in one short word</comment>
        <translation>Salió</translation>
    </message>
    <message>
        <source>1st</source>
        <comment>marks who laid the round&apos;s first tile, on a narrow plate</comment>
        <translation>1.º</translation>
    </message>
    <message>
        <source>Pass!</source>
        <comment>called out by a seat that cannot play</comment>
        <translation>¡Paso!</translation>
    </message>
    <message>
        <source>Passed on</source>
        <comment>before the numbers that a seat could not match</comment>
        <translation>Pases a</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a seat&apos;s latest move</comment>
        <translation>Pase</translation>
    </message>
    <message numerus="yes">
        <source>%n free draw(s)</source>
        <translation>
            <numerusform>%n robo libre</numerusform>
            <numerusform>%n robos libres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Score for {name}: {score}</source>
        <translation>Marcador de {name}: {score}</translation>
    </message>
    <message>
        <source>Your score: {score} of {target}</source>
        <translation>Tu marcador: {score} de {target}</translation>
    </message>
    <message>
        <source>Score for {name}: {score} of {target}</source>
        <translation>Marcador de {name}: {score} de {target}</translation>
    </message>
    <message>
        <source>This is your partner.</source>
        <translation>Es tu pareja.</translation>
    </message>
    <message>
        <source>This player is away.</source>
        <translation>Esta persona no está conectada.</translation>
    </message>
    <message>
        <source>This seat opened the round.</source>
        <translation>Este puesto tuvo la salida.</translation>
    </message>
    <message>
        <source>Passed on {numbers}.</source>
        <translation>Pasó {numbers}.</translation>
    </message>
    <message numerus="yes">
        <source>%n free draw(s) left.</source>
        <translation>
            <numerusform>Queda %n robo libre.</numerusform>
            <numerusform>Quedan %n robos libres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Away</source>
        <comment>a friend who is not connected</comment>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>En otra mesa</translation>
    </message>
    <message>
        <source>This player is online, but not at this table.</source>
        <translation>Está en línea, pero no en esta mesa.</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>This player is at another of your matches.</source>
        <translation>Esta persona está en otra de tus partidas.</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Abandonó</translation>
    </message>
    <message>
        <source>This player has left the match.</source>
        <translation>Esta persona abandonó la partida.</translation>
    </message>
    <message>
        <source>No server</source>
        <translation>Sin servidor</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>No se puede conectar con el servidor.</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>Tienes %n ficha: {tiles}.</numerusform>
            <numerusform>Tienes %n fichas: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} holds %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>{name} tiene %n ficha: {tiles}.</numerusform>
            <numerusform>{name} tiene %n fichas: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n tile(s).</source>
        <translation>
            <numerusform>Tienes %n ficha.</numerusform>
            <numerusform>Tienes %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} holds %n tile(s).</source>
        <translation>
            <numerusform>{name} tiene %n ficha.</numerusform>
            <numerusform>{name} tiene %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Not sent</source>
        <comment>a move</comment>
        <translation>Sin enviar</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>To play</source>
        <comment>beside the name of the seat whose turn it is</comment>
        <translation>Le toca</translation>
    </message>
</context>
<context>
    <name>Sessions</name>
    <message>
        <source>{name} has left a match that you had not finished.</source>
        <translation>{name} abandonó una partida que tenías sin terminar.</translation>
    </message>
    <message>
        <source>Unfinished match</source>
        <translation>Partida sin terminar</translation>
    </message>
    <message>
        <source>the key to meeting them again is not on this computer</source>
        <translation>la clave para reencontrarse no está en este dispositivo</translation>
    </message>
    <message>
        <source>The match with your friends cannot go on: {reason}.</source>
        <translation>La partida a distancia no puede seguir: {reason}.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Tapete verde</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Linen and ebony</source>
        <translation>Lino y ébano</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Plain pips</source>
        <translation>Puntos sencillos</translation>
    </message>
    <message>
        <source>Coloured pips</source>
        <translation>Puntos de colores</translation>
    </message>
    <message>
        <source>Large numerals</source>
        <translation>Números grandes</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <comment>speed of animation</comment>
        <translation>Pausada</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed of animation</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>speed of animation</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>None</source>
        <comment>speed of animation</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Server’s address</source>
        <translation>Dirección del servidor</translation>
    </message>
    <message>
        <source>To meet through a server of your own, everyone enters its address here. Leave it empty for the usual one.</source>
        <translation>Para encontrarse en un servidor propio, cada persona escribe aquí su dirección. Déjala vacía para usar el habitual.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>The usual server</source>
        <translation>El servidor habitual</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Mesa:</translation>
    </message>
    <message>
        <source>T&amp;iles:</source>
        <translation>&amp;Fichas:</translation>
    </message>
    <message>
        <source>&amp;Animation:</source>
        <translation>&amp;Animación:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Mute the sounds</source>
        <translation>&amp;Silenciar los sonidos</translation>
    </message>
    <message>
        <source>&amp;Keep my hand in order</source>
        <translation>Mantener mis fichas &amp;ordenadas</translation>
    </message>
    <message>
        <source>In &amp;Fives, show the count that a play would make</source>
        <translation>En Cincos, mostrar la suma que &amp;dejaría cada jugada</translation>
    </message>
    <message>
        <source>With more than two &amp;players, show what each seat has passed on</source>
        <translation>Entre más de dos, mostrar a qué números &amp;pasó cada puesto</translation>
    </message>
    <message>
        <source>Not saved: an address begins with ws:// or wss:// and has no spaces.</source>
        <translation>No se guardó: una dirección empieza por ws:// o wss:// y no lleva espacios.</translation>
    </message>
    <message>
        <source>Friends on other computers</source>
        <translation>Jugar a distancia</translation>
    </message>
    <message>
        <source>&amp;Draw, pass and choose between equal ends for me when there is nothing to decide</source>
        <translation>&amp;Robar, pasar y elegir entre puntas iguales por mí cuando no haya nada que decidir</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>Best choices: {best} of {all}</source>
        <translation>Mejores jugadas: {best} de {all}</translation>
    </message>
    <message>
        <source>Seed: {seed}</source>
        <translation>Semilla: {seed}</translation>
    </message>
    <message>
        <source>Daily Dominoes {date}</source>
        <translation>Dominoes del día {date}</translation>
    </message>
    <message>
        <source>Dominoes: {match}</source>
        <translation>Dominoes: {match}</translation>
    </message>
    <message>
        <source>Still playing, at {score}</source>
        <translation>Aún en juego, {score}</translation>
    </message>
    <message>
        <source>Beat Jack {score}</source>
        <translation>Le gané a Jack {score}</translation>
    </message>
    <message>
        <source>Lost to Jack {score}</source>
        <translation>Perdí contra Jack {score}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>on a later day</source>
        <translation>otro día</translation>
    </message>
    <message>
        <source>as practice</source>
        <translation>como práctica</translation>
    </message>
    <message>
        <source>from the other seat</source>
        <translation>desde el otro puesto</translation>
    </message>
</context>
<context>
    <name>SnapshotBuilder</name>
    <message>
        <source>It is {name}’s turn. Everyone else, look away.</source>
        <translation>Le toca a {name}. Que nadie más mire.</translation>
    </message>
    <message>
        <source>Show my tiles</source>
        <translation>Ver mis fichas</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Round {number} of {all}</source>
        <translation>Mano {number} de {all}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Mano {number}</translation>
    </message>
    <message>
        <source>{number}: broken</source>
        <comment>a round</comment>
        <translation>{number}: rota</translation>
    </message>
    <message>
        <source>Score sheet: lowest wins</source>
        <translation>Anotación: gana quien suma menos</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Anotación</translation>
    </message>
</context>
<context>
    <name>Snapshots</name>
    <message>
        <source>This is only what might follow. The tiles will go back.</source>
        <translation>Esto es solo lo que podría seguir. Las fichas volverán a su sitio.</translation>
    </message>
</context>
<context>
    <name>StatisticsBuilder</name>
    <message>
        <source>With friends</source>
        <translation>A distancia</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <comment>matches won out of those played</comment>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>Another result counts for this match</source>
        <translation>Para esta partida cuenta otro resultado</translation>
    </message>
    <message>
        <source>Imported</source>
        <comment>one match</comment>
        <translation>Importada</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>one match</comment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Finished by the computer, so not counted</source>
        <translation>La terminó la máquina, así que no cuenta</translation>
    </message>
    <message>
        <source>Helped</source>
        <comment>one match</comment>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Played like {level}</source>
        <translation>Jugaste como el nivel {level}</translation>
    </message>
    <message>
        <source>{share} accuracy (old measure)</source>
        <translation>{share} de precisión (medida antigua)</translation>
    </message>
</context>
<context>
    <name>StatisticsTab</name>
    <message>
        <source>Kind of match</source>
        <translation>Tipo de partida</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>matches</comment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>the share of matches</comment>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Best run</source>
        <comment>of wins in a row</comment>
        <translation>Mejor serie</translation>
    </message>
    <message>
        <source>The most wins in a row</source>
        <translation>El mayor número de victorias seguidas</translation>
    </message>
    <message>
        <source>Playing level</source>
        <translation>Nivel de juego</translation>
    </message>
    <message>
        <source>Review Last Match</source>
        <translation>Analizar la última partida</translation>
    </message>
    <message>
        <source>Won, by person</source>
        <translation>Victorias por persona</translation>
    </message>
    <message>
        <source>Won, by game and level</source>
        <translation>Victorias por juego y nivel</translation>
    </message>
    <message numerus="yes">
        <source>Their share of the cost, over %n recent review(s).</source>
        <translation>
            <numerusform>Qué parte de lo perdido causaron, en %n análisis reciente.</numerusform>
            <numerusform>Qué parte de lo perdido causaron, en %n análisis recientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your recent reviews found no mistake with a lesson.</source>
        <translation>Tus últimos análisis no encontraron ningún error que tenga lección.</translation>
    </message>
    <message>
        <source>Finish a match to see yours here.</source>
        <translation>Termina una partida para ver aquí los tuyos.</translation>
    </message>
    <message>
        <source>Practice and matches with help count too: choose Unaided to leave them out. Not counted: matches opened from a file, those shared at this computer, and those that the computer finished for someone.</source>
        <translation>También cuentan la práctica y las partidas con ayuda: elige «Sin ayuda» para excluirlas. No cuentan las partidas abiertas desde un archivo, las compartidas en este dispositivo ni las que la máquina terminó por alguien.</translation>
    </message>
    <message>
        <source>Practice</source>
        <comment>matches</comment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Several people, here or on their own computers.</source>
        <translation>Varias personas, aquí o a distancia.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Errores más costosos</translation>
    </message>
    <message>
        <source>You have not finished a match of this kind yet.</source>
        <translation>Aún no has terminado ninguna partida de este tipo.</translation>
    </message>
    <message>
        <source>All your matches</source>
        <translation>Todas tus partidas</translation>
    </message>
    <message>
        <source>Unaided</source>
        <comment>matches</comment>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Fresh deals, no hint or undo.</source>
        <translation>Repartos nuevos, sin pistas ni deshacer.</translation>
    </message>
    <message>
        <source>Helped</source>
        <comment>matches</comment>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>With a hint, an undo or deals seen before.</source>
        <translation>Con pistas, jugadas deshechas o repartos ya vistos.</translation>
    </message>
    <message>
        <source>Imported</source>
        <comment>matches</comment>
        <translation>Importadas</translation>
    </message>
    <message>
        <source>Opened from a file.</source>
        <translation>Abiertas desde un archivo.</translation>
    </message>
    <message>
        <source>Deals you may have known.</source>
        <translation>Repartos que quizá conocías.</translation>
    </message>
    <message>
        <source>Between people</source>
        <comment>matches</comment>
        <translation>Entre personas</translation>
    </message>
</context>
<context>
    <name>StatusNotices</name>
    <message>
        <source>{outage} Dominoes keeps trying.</source>
        <translation>{outage} Dominoes sigue intentándolo.</translation>
    </message>
    <message>
        <source>Let the computer play</source>
        <translation>Que juegue la máquina</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartarla</translation>
    </message>
    <message>
        <source>Waiting for {names} to deal.</source>
        <translation>Esperando a que reparta {names}.</translation>
    </message>
    <message>
        <source>Ready for the next round: {names}.</source>
        <translation>Pasa a la siguiente mano para no hacer esperar a {names}.</translation>
    </message>
    <message>
        <source>The next round has begun, and it is your turn.</source>
        <translation>Ya empezó la siguiente mano, y te toca.</translation>
    </message>
    <message>
        <source>The computer plays for {names}.</source>
        <translation>La máquina juega por {names}.</translation>
    </message>
    <message>
        <source>The computer plays for {names} until they come back.</source>
        <translation>La máquina juega por {names} hasta su regreso.</translation>
    </message>
    <message>
        <source>{name} is waiting at your other match, {game}.</source>
        <translation>{name} te espera en otra partida: {game}.</translation>
    </message>
    <message>
        <source>Go to that match</source>
        <translation>Ir a esa partida</translation>
    </message>
    <message>
        <source>This match is over. The result comes once {name} has their Friends page open.</source>
        <translation>Esta partida ya terminó. El resultado llegará cuando {name} tenga abierta su página Amistades.</translation>
    </message>
    <message>
        <source>{name} left the match, so it cannot go on.</source>
        <translation>{name} abandonó la partida, así que no se puede seguir.</translation>
    </message>
    <message>
        <source>{name} left the match.</source>
        <translation>{name} abandonó la partida.</translation>
    </message>
    <message>
        <source>{name} is online, and can see that you are waiting here.</source>
        <translation>{name} está en línea y puede ver que esperas aquí.</translation>
    </message>
    <message>
        <source>Waiting for {names} to come back to this match. Everyone must be online.</source>
        <translation>Esperando el regreso de {names} a esta partida. Hay que estar en línea a la vez.</translation>
    </message>
    <message>
        <source>Waiting for {names} to come back for another match.</source>
        <translation>Esperando el regreso de {names} para jugar otra.</translation>
    </message>
    <message>
        <source>{names} left, so another match needs an invitation.</source>
        <translation>Para jugar otra con {names} hace falta una nueva invitación.</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Invitar de nuevo</translation>
    </message>
    <message>
        <source>{names} would like to play again.</source>
        <translation>Tienes una invitación de {names} para jugar otra.</translation>
    </message>
    <message>
        <source>Play again, or propose another game.</source>
        <translation>Juega otra, o propón otro juego.</translation>
    </message>
    <message>
        <source>Propose a game</source>
        <translation>Proponer un juego</translation>
    </message>
    <message>
        <source>Waiting for {names} to choose Play again.</source>
        <translation>Esperando la respuesta de {names} para jugar otra.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>First move</source>
        <translation>Primera jugada</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Última jugada</translation>
    </message>
    <message>
        <source>Face up</source>
        <comment>show the hidden tiles</comment>
        <translation>Boca arriba</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>The file of {match} is damaged, or is still being copied.</source>
        <translation>El archivo de {match} está dañado o aún se está copiando.</translation>
    </message>
    <message>
        <source>The file of {match} was damaged or missing, and has been restored.</source>
        <translation>El archivo de {match} estaba dañado o faltaba, y se ha restaurado.</translation>
    </message>
    <message>
        <source>Two copies of a match were played differently. Both are kept: {one}, and {other}.</source>
        <translation>Dos copias de una partida se jugaron de forma distinta. Se conservan las dos: {one} y {other}.</translation>
    </message>
    <message>
        <source>the file that is there cannot be read</source>
        <translation>el archivo que ya existe no se puede leer</translation>
    </message>
    <message>
        <source>the file that is there has not been read yet</source>
        <translation>el archivo que ya existe aún no se ha leído</translation>
    </message>
    <message>
        <source>Another copy of this match had been played further, so it goes on from there.</source>
        <translation>Otra copia de esta partida estaba más avanzada, así que sigue desde ahí.</translation>
    </message>
    <message>
        <source>“{match}” has no spare copy, and is missing until its file is sound again. {reason}</source>
        <translation>«{match}» no tiene copia de reserva, y faltará hasta que su archivo vuelva a estar bien. {reason}</translation>
    </message>
    <message>
        <source>Another copy of this match had been played to the end.</source>
        <translation>Otra copia de esta partida se había jugado hasta el final.</translation>
    </message>
    <message>
        <source>Moves were undone in another copy of this match, so here too.</source>
        <translation>Se deshicieron jugadas en otra copia de esta partida, así que aquí también.</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Seguir aquí</translation>
    </message>
    <message>
        <source>This match was discarded elsewhere. Play on to bring it back.</source>
        <translation>Esta partida se descartó en otro lugar. Sigue jugando para recuperarla.</translation>
    </message>
    <message>
        <source>{news} The daily game’s own result counts, not another copy’s.</source>
        <translation>{news} Cuenta el resultado de la propia partida del día, no el de otra copia.</translation>
    </message>
    <message>
        <source>{news} The first of them ended earlier, so its result counts.</source>
        <translation>{news} La primera terminó antes, así que su resultado es el que cuenta.</translation>
    </message>
    <message>
        <source>{news} Your result is the finished one, and playing on counts as helped.</source>
        <translation>{news} Tu resultado es el de la terminada, y seguir jugando cuenta como jugar con ayuda.</translation>
    </message>
    <message>
        <source>{news} The one called “another copy” does not count for your streak, and playing on in either counts as helped.</source>
        <translation>{news} La que se llama «otra copia» no cuenta para tu racha, y seguir jugando en cualquiera de las dos cuenta como jugar con ayuda.</translation>
    </message>
    <message>
        <source>{news} As they share their deals, playing on counts as helped.</source>
        <translation>{news} Como tienen los mismos repartos, seguir jugando cuenta como jugar con ayuda.</translation>
    </message>
    <message>
        <source>“{match}”</source>
        <translation>«{match}»</translation>
    </message>
    <message>
        <source>the one on the table</source>
        <translation>la que está en la mesa</translation>
    </message>
    <message>
        <source>“{match}” (on the table)</source>
        <translation>«{match}» (en la mesa)</translation>
    </message>
    <message>
        <source>“{match}” (in the history)</source>
        <translation>«{match}» (en el historial)</translation>
    </message>
    <message>
        <source>“{match}” (under Game ▸ Resume ▸ Bring Back)</source>
        <translation>«{match}» (en Partida ▸ Reanudar ▸ Recuperar)</translation>
    </message>
    <message>
        <source>“{match}” (under Game ▸ Resume)</source>
        <translation>«{match}» (en Partida ▸ Reanudar)</translation>
    </message>
</context>
<context>
    <name>SummarySection</name>
    <message>
        <source>Whose play is reviewed</source>
        <translation>De quién es el juego que se analiza</translation>
    </message>
    <message>
        <source>Key moves, in the order of play</source>
        <translation>Jugadas clave, por orden de juego</translation>
    </message>
    <message>
        <source>For {name}</source>
        <comment>whose review it is</comment>
        <translation>Para {name}</translation>
    </message>
</context>
<context>
    <name>SummaryWords</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Repasando tus jugadas…</translation>
    </message>
    <message>
        <source>How you played</source>
        <translation>Cómo jugaste</translation>
    </message>
    <message>
        <source>How the tiles ran</source>
        <translation>Qué fichas te tocaron</translation>
    </message>
    <message>
        <source>What would gain you most</source>
        <translation>Lo que más te ayudaría</translation>
    </message>
    <message numerus="yes">
        <source>So far, after %n round(s):</source>
        <translation>
            <numerusform>Por ahora, tras %n mano:</numerusform>
            <numerusform>Por ahora, tras %n manos:</numerusform>
        </translation>
    </message>
    <message>
        <source>Expert is playing your tiles…</source>
        <translation>Experto está jugando con tus fichas…</translation>
    </message>
    <message>
        <source>With your tiles, Expert beat the same Jack {own}–{other}.</source>
        <translation>Con tus fichas, Experto le ganó {own}–{other} al mismo Jack.</translation>
    </message>
    <message>
        <source>With your tiles, Expert lost to the same Jack {own}–{other}.</source>
        <translation>Con tus fichas, Experto perdió {own}–{other} contra el mismo Jack.</translation>
    </message>
    <message>
        <source>See how</source>
        <translation>Ver cómo</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <comment>a match</comment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>{rivals} won</source>
        <translation>Ganó {rivals}</translation>
    </message>
    <message>
        <source>{scores} against {rivals}, unfinished</source>
        <translation>{scores} contra {rivals}, sin terminar</translation>
    </message>
    <message>
        <source>You beat {rivals} {scores}</source>
        <translation>Ganaste {scores} contra {rivals}</translation>
    </message>
    <message>
        <source>You lost {scores} to {rivals}</source>
        <translation>Perdiste {scores} contra {rivals}</translation>
    </message>
    <message>
        <source>Round {number}: {move} followed the habits, but cost {cost}</source>
        <translation>Mano {number}: {move} seguía los hábitos, pero costó un {cost}</translation>
    </message>
    <message>
        <source>Round {number}: {move} is an example of the tip, and gave away {cost}</source>
        <translation>Mano {number}: {move} es un ejemplo del consejo, y costó un {cost}</translation>
    </message>
    <message>
        <source>Round {number}: {move} gave away {cost}</source>
        <translation>Mano {number}: {move} costó un {cost}</translation>
    </message>
    <message>
        <source>Round {number}: {move} was your best find</source>
        <translation>Mano {number}: tu mayor acierto fue {move}</translation>
    </message>
</context>
<context>
    <name>TableArea</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>TableCanvas</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>Press Tab to answer.</source>
        <translation>Pulsa Tab para responder.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La mesa está vacía.</translation>
    </message>
    <message>
        <source>The count is {sum}.</source>
        <translation>La suma es {sum}.</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>Tienes %n ficha: {tiles}.</numerusform>
            <numerusform>Tienes %n fichas: {tiles}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can play {tiles}.</source>
        <translation>Puedes jugar {tiles}.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n free draw(s) left.</source>
        <translation>
            <numerusform>Te queda %n robo libre.</numerusform>
            <numerusform>Te quedan %n robos libres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) not in play</source>
        <translation>
            <numerusform>%n ficha fuera de juego</numerusform>
            <numerusform>%n fichas fuera de juego</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boneyard, %n tile(s)</source>
        <translation>
            <numerusform>Pozo, %n ficha</numerusform>
            <numerusform>Pozo, %n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Tile {tile}, playable</source>
        <translation>Ficha {tile}, se puede jugar</translation>
    </message>
    <message>
        <source>Tile {tile}</source>
        <translation>Ficha {tile}</translation>
    </message>
    <message>
        <source>{boneyard}: draw</source>
        <translation>{boneyard}: robar</translation>
    </message>
</context>
<context>
    <name>TableSource</name>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Le toca a {name}.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Choose a tile first.</source>
        <translation>Elige primero una ficha.</translation>
    </message>
    <message>
        <source>Choose with the arrow keys first, then press Enter.</source>
        <translation>Elige primero con las flechas y luego pulsa Intro.</translation>
    </message>
    <message>
        <source>Wait a moment, then press Enter.</source>
        <translation>Espera un momento y pulsa Intro.</translation>
    </message>
</context>
<context>
    <name>TextItems</name>
    <message>
        <source>Count</source>
        <comment>the sum of the open ends</comment>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Not in play · {count}</source>
        <translation>No juegan · {count}</translation>
    </message>
    <message>
        <source>Boneyard · {count}</source>
        <translation>Pozo · {count}</translation>
    </message>
</context>
<context>
    <name>ThinkingController</name>
    <message>
        <source>The Computer’s Thinking in Round {number}</source>
        <translation>Cómo pensó la máquina en la mano {number}</translation>
    </message>
    <message>
        <source>{name}’s Thinking in Round {number}</source>
        <translation>Cómo pensó {name} en la mano {number}</translation>
    </message>
    <message>
        <source>The computer had no choice in this round.</source>
        <translation>La máquina no tuvo nada que elegir en esta mano.</translation>
    </message>
    <message>
        <source>Not analysed yet.</source>
        <translation>Aún sin analizar.</translation>
    </message>
    <message>
        <source>There was nothing to choose.</source>
        <translation>No había nada que elegir.</translation>
    </message>
    <message>
        <source>Shown: {move}</source>
        <translation>Se muestra: {move}</translation>
    </message>
    <message>
        <source>Expert with Your Tiles</source>
        <translation>Experto con tus fichas</translation>
    </message>
    <message>
        <source>Here you chose {move}.</source>
        <translation>Aquí elegiste {move}.</translation>
    </message>
</context>
<context>
    <name>ThinkingPage</name>
    <message>
        <source>Thinking</source>
        <comment>the name of a page</comment>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Next choice</source>
        <translation>Siguiente decisión</translation>
    </message>
</context>
<context>
    <name>ThinkingWords</name>
    <message>
        <source>The boneyard in drawing order, and who drew each tile</source>
        <translation>El pozo en orden de robo, y quién robó cada ficha</translation>
    </message>
    <message>
        <source>The tiles that were left out</source>
        <translation>Las fichas que quedaron fuera</translation>
    </message>
    <message>
        <source>The deal of round {number}</source>
        <translation>El reparto de la mano {number}</translation>
    </message>
    <message>
        <source>This record may have had another opponent.</source>
        <translation>Puede que esta partida se jugara contra otro rival.</translation>
    </message>
    <message>
        <source>{level} ranks this move number {rank}</source>
        <translation>El nivel {level} pone esta jugada en el puesto {rank}</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <translation>{chance} de ganar</translation>
    </message>
    <message>
        <source>{level} would not play this; the record may come from elsewhere.</source>
        <translation>El nivel {level} no jugaría esto; puede que la partida venga de otro lugar.</translation>
    </message>
    <message>
        <source>Easy plays any tile that fits, at random.</source>
        <translation>El nivel Fácil juega al azar cualquier ficha que encaje.</translation>
    </message>
    <message>
        <source>Expert imagines the hidden tiles many times, and plays the move that wins most.</source>
        <translation>El nivel Experto imagina muchas veces las fichas ocultas y hace la jugada que más gana.</translation>
    </message>
    <message>
        <source>Medium likes heavy tiles, and ends that an opponent was stuck on.</source>
        <translation>El nivel Medio prefiere las fichas altas y las puntas donde su rival no pudo jugar.</translation>
    </message>
    <message>
        <source>Hard takes the boneyard by choice, for more ways to score and to learn the other hand.</source>
        <translation>El nivel Difícil elige llevarse el pozo, para tener más formas de anotar y saber qué tiene su rival.</translation>
    </message>
    <message>
        <source>Hard takes a free draw when only one tile fits and it does not score.</source>
        <translation>El nivel Difícil hace un robo libre cuando solo le encaja una ficha y no anota con ella.</translation>
    </message>
    <message>
        <source>Hard backs a partner’s number, covers the opponents’, and keeps open what the next player has passed on.</source>
        <translation>El nivel Difícil apoya el número de su pareja, tapa el de sus rivales y mantiene en punta los números a los que pasó quien le sigue.</translation>
    </message>
    <message>
        <source>Better was {move}.</source>
        <translation>Era mejor {move}.</translation>
    </message>
    <message>
        <source>your opponent</source>
        <comment>the reader, in words to the computer</comment>
        <translation>tu rival</translation>
    </message>
    <message>
        <source>The coach would tell {name}: “{advice}”</source>
        <translation>El entrenador le diría a {name}: «{advice}»</translation>
    </message>
    <message>
        <source>{move} – played</source>
        <comment>one of a list of moves</comment>
        <translation>{move} – jugada hecha</translation>
    </message>
    <message>
        <source>{level} keeps the opening only with a double and more of its number.</source>
        <translation>El nivel {level} solo se queda con la salida si tiene un doble y más fichas de su número.</translation>
    </message>
    <message>
        <source>Medium takes the most points, then likes heavy tiles and ends that the next player lacks.</source>
        <translation>El nivel Medio anota todo lo que puede; después prefiere las fichas altas y las puntas que le faltan a quien le sigue.</translation>
    </message>
    <message>
        <source>Hard weighs points against replies, and tries to leave the next player stuck.</source>
        <translation>El nivel Difícil compara sus puntos con los de la respuesta, e intenta dejar sin jugada a quien le sigue.</translation>
    </message>
    <message>
        <source>Hard counts the tiles still out, to leave the next player stuck and keep a reply.</source>
        <translation>El nivel Difícil cuenta las fichas por salir, para dejar sin jugada a quien le sigue y guardarse una respuesta.</translation>
    </message>
    <message>
        <source>With the boneyard empty, {name} could work out the other hand.</source>
        <translation>Con el pozo vacío, {name} podía deducir las fichas de su rival.</translation>
    </message>
    <message>
        <source>{name} could not see anyone else’s tiles.</source>
        <translation>{name} no veía las fichas de nadie más.</translation>
    </message>
    <message>
        <source>You had shown that you lacked {numbers}.</source>
        <translation>Ya se sabía que no tenías con qué jugar {numbers}.</translation>
    </message>
    <message>
        <source>{name} was known to lack {numbers}.</source>
        <translation>Ya se sabía que {name} no tenía con qué jugar {numbers}.</translation>
    </message>
    <message>
        <source>The percentages are estimated afresh from what {name} could see, so close options may have changed places.</source>
        <translation>Los porcentajes se calculan de nuevo con lo que veía {name}, así que las opciones parecidas pueden haber cambiado de orden.</translation>
    </message>
    <message>
        <source>The percentages are Expert’s estimates from what {name} could see. {level} does not use them.</source>
        <translation>Los porcentajes son estimaciones de Experto con lo que veía {name}. El nivel {level} no los usa.</translation>
    </message>
    <message>
        <source>How likely you were to hold each tile. Your real ones are ringed.</source>
        <translation>La probabilidad de que tuvieras cada ficha. Las que tenías están marcadas.</translation>
    </message>
    <message>
        <source>How likely {name} was to hold each tile. The real ones are ringed.</source>
        <translation>La probabilidad de que {name} tuviera cada ficha. Las que tenía están marcadas.</translation>
    </message>
    <message>
        <source>These deals came from a record, so there is no seed to check.</source>
        <translation>Estos repartos vienen de un archivo, así que no hay semilla que comprobar.</translation>
    </message>
    <message>
        <source>The match’s seed fixed this order before the first move. It is shown when the match is over, so that you can check.</source>
        <translation>La semilla de la partida fijó este orden antes de la primera jugada. Se muestra al terminar la partida, para que puedas comprobarlo.</translation>
    </message>
    <message>
        <source>The seed {seed} fixed this order before the first move. To check it, run: {command}</source>
        <translation>La semilla {seed} fijó este orden antes de la primera jugada. Para comprobarlo, ejecuta: {command}</translation>
    </message>
    <message>
        <source>(The hands were swapped.)</source>
        <translation>(Las fichas estaban cambiadas de puesto.)</translation>
    </message>
    <message>
        <source>Dealt to you</source>
        <translation>Tus fichas</translation>
    </message>
    <message>
        <source>Dealt to {name}</source>
        <translation>Fichas de {name}</translation>
    </message>
    <message>
        <source>held</source>
        <comment>said after a tile that was in the hand</comment>
        <translation>la tenía</translation>
    </message>
</context>
<context>
    <name>TileWords</name>
    <message>
        <source>0-0</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble blanco</translation>
    </message>
    <message>
        <source>1-1</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble uno</translation>
    </message>
    <message>
        <source>2-2</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble dos</translation>
    </message>
    <message>
        <source>3-3</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble tres</translation>
    </message>
    <message>
        <source>4-4</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble cuatro</translation>
    </message>
    <message>
        <source>5-5</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble cinco</translation>
    </message>
    <message>
        <source>6-6</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble seis</translation>
    </message>
    <message>
        <source>7-7</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble siete</translation>
    </message>
    <message>
        <source>8-8</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble ocho</translation>
    </message>
    <message>
        <source>9-9</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble nueve</translation>
    </message>
    <message>
        <source>10-10</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble diez</translation>
    </message>
    <message>
        <source>11-11</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble once</translation>
    </message>
    <message>
        <source>12-12</source>
        <comment>a double, named in a sentence</comment>
        <translation>doble doce</translation>
    </message>
    <message>
        <source>0</source>
        <comment>the blank, named as a suit</comment>
        <translation>la blanca</translation>
    </message>
    <message>
        <source>{number}</source>
        <comment>a suit</comment>
        <translation>el {number}</translation>
    </message>
    <message>
        <source>0</source>
        <comment>the blank, as in: passed at 0</comment>
        <translation>a la blanca</translation>
    </message>
    <message>
        <source>{number}</source>
        <comment>a suit, as in: passed at 4</comment>
        <translation>al {number}</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a new match, on the toolbar</comment>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Games</source>
        <comment>on the toolbar</comment>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <comment>on the toolbar</comment>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Learn</source>
        <comment>on the toolbar</comment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Friends</source>
        <comment>on the toolbar</comment>
        <translation>Amistades</translation>
    </message>
    <message>
        <source>Today’s game is done</source>
        <translation>Ya jugaste la partida del día</translation>
    </message>
    <message>
        <source>Back to {page}</source>
        <translation>Volver a {page}</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>A spread of numbers</source>
        <translation>Variedad de números</translation>
    </message>
    <message>
        <source>Keep many different numbers in your hand.</source>
        <translation>Conserva fichas de muchos números distintos.</translation>
    </message>
    <message>
        <source>What a draw reveals</source>
        <comment>drawing a tile</comment>
        <translation>Lo que revela un robo</translation>
    </message>
    <message>
        <source>When two plays are otherwise as good, play the heavier tile.</source>
        <translation>Si dos jugadas valen igual en lo demás, juega la ficha más alta.</translation>
    </message>
    <message>
        <source>Leave open a number that the next player was stuck on: its unseen tiles don’t count.</source>
        <translation>Deja en punta un número al que no pudo jugar quien te sigue: sus fichas por salir no cuentan.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <comment>tiles with two equal halves</comment>
        <translation>Los dobles</translation>
    </message>
    <message>
        <source>Play your doubles while you can.</source>
        <translation>Juega tus dobles mientras puedas.</translation>
    </message>
    <message>
        <source>Which end to cover</source>
        <translation>Qué punta tapar</translation>
    </message>
    <message>
        <source>Counting a number</source>
        <translation>Contar un número</translation>
    </message>
    <message>
        <source>Add up the ends for each tile that fits, and take the most points.</source>
        <translation>Suma las puntas con cada ficha que encaje, y anota lo más que puedas.</translation>
    </message>
    <message>
        <source>A safe count</source>
        <comment>the sum of the ends in Fives</comment>
        <translation>Una suma segura</translation>
    </message>
    <message>
        <source>Leave the count on which the fewest unseen tiles can score.</source>
        <translation>Deja la suma con la que puedan anotar menos fichas por salir.</translation>
    </message>
    <message>
        <source>Blocking on purpose</source>
        <translation>Trancar a propósito</translation>
    </message>
    <message>
        <source>Heavy tiles</source>
        <translation>Las fichas altas</translation>
    </message>
    <message>
        <source>Leave an end that one of your own tiles fits.</source>
        <translation>Deja una punta en la que encaje una de tus fichas.</translation>
    </message>
    <message>
        <source>Count the unseen tiles of each number, and leave open the numbers with the fewest.</source>
        <translation>Cuenta las fichas por salir de cada número, y deja en punta los que tengan menos.</translation>
    </message>
    <message>
        <source>Block the round when your side has fewer dots, and only then.</source>
        <translation>Tranca cuando tu lado tenga menos tantos, y solo entonces.</translation>
    </message>
    <message>
        <source>The count in Fives</source>
        <translation>La suma en Cincos</translation>
    </message>
    <message>
        <source>Free draws</source>
        <comment>drawing by choice, when a tile fits</comment>
        <translation>Robos libres</translation>
    </message>
    <message>
        <source>When nothing scores, take a free draw, unless an opponent is down to two tiles.</source>
        <translation>Si nada anota, haz un robo libre, salvo que a un rival le queden dos fichas o menos.</translation>
    </message>
    <message>
        <source>Reading a partner</source>
        <translation>Leer a tu pareja</translation>
    </message>
    <message>
        <source>Watch what your partner plays and passes on.</source>
        <translation>Fíjate en qué juega tu pareja y a qué números pasa.</translation>
    </message>
    <message>
        <source>Your next play</source>
        <translation>Tu siguiente jugada</translation>
    </message>
    <message>
        <source>Look one turn ahead: keep a tile that can then leave a number with few unseen tiles.</source>
        <translation>Piensa en tu siguiente turno: guarda una ficha que deje entonces un número con pocas por salir.</translation>
    </message>
    <message>
        <source>When to close</source>
        <comment>to block the round</comment>
        <translation>Cuándo trancar</translation>
    </message>
    <message>
        <source>Close the round when you would keep five dots or fewer, and only then.</source>
        <translation>Tranca la mano si te quedarían cinco tantos o menos, y solo entonces.</translation>
    </message>
    <message>
        <source>Your longest train</source>
        <translation>Tu tren más largo</translation>
    </message>
    <message>
        <source>Line up the longest row that fits your train, and keep those tiles for it.</source>
        <translation>Ordena la fila más larga que encaje en tu tren, y guarda esas fichas para él.</translation>
    </message>
    <message>
        <source>Spare tiles first</source>
        <translation>Primero las fichas sueltas</translation>
    </message>
    <message>
        <source>Play the tiles that are not in your row first, on other trains.</source>
        <translation>Juega primero, en otros trenes, las fichas que no están en tu fila.</translation>
    </message>
    <message>
        <source>Two tiles in a turn</source>
        <translation>Dos fichas en un turno</translation>
    </message>
    <message>
        <source>Play a double when you hold a tile that covers it.</source>
        <translation>Juega un doble cuando tengas una ficha que lo tape.</translation>
    </message>
    <message>
        <source>Your marker</source>
        <translation>Tu señal</translation>
    </message>
    <message>
        <source>When your train has a marker, play there to take it off.</source>
        <translation>Si tu tren tiene señal, juega en él para quitarla.</translation>
    </message>
</context>
<context>
    <name>TrainBoard</name>
    <message>
        <source>Lowest total wins</source>
        <translation>Gana quien suma menos</translation>
    </message>
    <message>
        <source>Choose a tile first, with Ctrl and an arrow key.</source>
        <translation>Elige primero una ficha, con Ctrl y una flecha.</translation>
    </message>
    <message>
        <source>Your plan is cleared.</source>
        <translation>Tu plan quedó vacío.</translation>
    </message>
    <message>
        <source>The engine is {tile}.</source>
        <translation>La estación es el {tile}.</translation>
    </message>
    <message>
        <source>{scores}. The lowest wins.</source>
        <translation>{scores}. Gana quien suma menos.</translation>
    </message>
    <message>
        <source>Clear your plan</source>
        <translation>Vaciar tu plan</translation>
    </message>
    <message>
        <source>{train}: fold</source>
        <translation>{train}: plegar</translation>
    </message>
    <message>
        <source>{train}: show every tile</source>
        <translation>{train}: ver todas las fichas</translation>
    </message>
    <message>
        <source>Fits: {trains}.</source>
        <translation>Encaja en: {trains}.</translation>
    </message>
    <message>
        <source>Choose a lit train. Esc cancels.</source>
        <translation>Elige un tren iluminado. Esc cancela.</translation>
    </message>
    <message>
        <source>A spare tile, which could come next.</source>
        <translation>Una ficha suelta, que podría seguir.</translation>
    </message>
    <message>
        <source>A spare tile.</source>
        <translation>Una ficha suelta.</translation>
    </message>
    <message>
        <source>Number {place} in your plan, as {link}, which does not match.</source>
        <translation>La número {place} de tu plan, como {link}, que no encaja.</translation>
    </message>
    <message>
        <source>Number {place} in your plan, as {link}.</source>
        <translation>La número {place} de tu plan, como {link}.</translation>
    </message>
    <message numerus="yes">
        <source>{train}: %n tile(s). Esc folds it.</source>
        <translation>
            <numerusform>{train}: %n ficha. Esc lo pliega.</numerusform>
            <numerusform>{train}: %n fichas. Esc lo pliega.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is on show.</source>
        <translation>Todas las fichas están a la vista.</translation>
    </message>
    <message>
        <source>Your plan: {tiles}.</source>
        <translation>Tu plan: {tiles}.</translation>
    </message>
</context>
<context>
    <name>TrainNarrator</name>
    <message>
        <source>Every train starts from {number}.</source>
        <translation>Todos los trenes empiezan por {number}.</translation>
    </message>
    <message>
        <source>Nothing more fits your train: stop.</source>
        <translation>Nada más encaja en tu tren: elige Parar.</translation>
    </message>
    <message>
        <source>Go on with your train, or stop.</source>
        <translation>Sigue con tu tren, o elige Parar.</translation>
    </message>
    <message>
        <source>Nothing begins your train: draw a tile.</source>
        <translation>No puedes empezar tu tren: roba una ficha.</translation>
    </message>
    <message>
        <source>Lay as much of your own train as you like.</source>
        <translation>Pon en tu tren todas las fichas que quieras.</translation>
    </message>
    <message>
        <source>Nothing fits an open train: draw a tile.</source>
        <translation>Nada encaja en un tren abierto: roba una ficha.</translation>
    </message>
    <message>
        <source>Nothing fits: pass. Your train gets a marker.</source>
        <translation>Nada encaja: pasa. Tu tren llevará una señal.</translation>
    </message>
    <message>
        <source>Nothing fits: pass.</source>
        <translation>Nada encaja: pasa.</translation>
    </message>
    <message>
        <source>Play a raised tile on an open train.</source>
        <translation>Juega una ficha levantada en un tren abierto.</translation>
    </message>
    <message numerus="yes">
        <source>Get rid of your tiles. The lowest total after %n round(s) wins.</source>
        <translation>
            <numerusform>Suelta tus fichas. Gana quien sume menos tras %n mano.</numerusform>
            <numerusform>Suelta tus fichas. Gana quien sume menos tras %n manos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{tile} on the Mexican train</source>
        <translation>{tile}, tren mexicano</translation>
    </message>
    <message>
        <source>{tile} on your train</source>
        <translation>{tile}, tu tren</translation>
    </message>
    <message>
        <source>{tile} on {owner}’s train</source>
        <translation>{tile}, tren de {owner}</translation>
    </message>
    <message>
        <source>{name}, turn {number}</source>
        <comment>who played a tile, and when</comment>
        <translation>{name}, turno {number}</translation>
    </message>
    <message>
        <source>You have no {number} to cover {double}: draw a tile.</source>
        <translation>Te falta {number} para tapar el {double}: roba una ficha.</translation>
    </message>
    <message>
        <source>You have no {number} to cover {double}: pass.</source>
        <translation>Te falta {number} para tapar el {double}: pasa.</translation>
    </message>
    <message>
        <source>Cover {double} with a raised tile.</source>
        <translation>Tapa el {double} con una ficha levantada.</translation>
    </message>
    <message>
        <source>You played {move}.</source>
        <translation>Jugaste {move}.</translation>
    </message>
    <message>
        <source>{name} played {tile} on their own train.</source>
        <translation>{name} jugó el {tile} en su propio tren.</translation>
    </message>
    <message>
        <source>{name} played {move}.</source>
        <translation>{name} jugó {move}.</translation>
    </message>
    <message>
        <source>No tile is left to cover it, so play goes on.</source>
        <translation>No queda ficha para taparlo, así que el juego sigue.</translation>
    </message>
    <message>
        <source>You drew {tile}.</source>
        <translation>Robaste el {tile}.</translation>
    </message>
    <message>
        <source>You laid {tile}, and stopped.</source>
        <translation>Pusiste el {tile} y paraste.</translation>
    </message>
    <message>
        <source>{name} laid {tile}, and stopped.</source>
        <translation>{name} puso el {tile} y paró.</translation>
    </message>
    <message numerus="yes">
        <source>You laid %n tile(s), and stopped.</source>
        <translation>
            <numerusform>Pusiste %n ficha y paraste.</numerusform>
            <numerusform>Pusiste %n fichas y paraste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} laid %n tile(s), and stopped.</source>
        <translation>
            <numerusform>{name} puso %n ficha y paró.</numerusform>
            <numerusform>{name} puso %n fichas y paró.</numerusform>
        </translation>
    </message>
    <message>
        <source>You passed, so your train has a marker.</source>
        <translation>Pasaste, así que tu tren lleva una señal.</translation>
    </message>
    <message>
        <source>{name} passed, so {name}’s train has a marker.</source>
        <translation>{name} pasó, así que su tren lleva una señal.</translation>
    </message>
    <message>
        <source>You are out. The others still get their first turn.</source>
        <translation>Te quedaste sin fichas. Los demás aún juegan su primer turno.</translation>
    </message>
    <message>
        <source>{name} is out, so the round ends after the first turns.</source>
        <translation>{name} se quedó sin fichas: la mano acaba tras los primeros turnos.</translation>
    </message>
    <message>
        <source>You have one tile left!</source>
        <translation>¡Te queda una ficha!</translation>
    </message>
    <message>
        <source>{name} has one tile left!</source>
        <translation>¡A {name} le queda una ficha!</translation>
    </message>
</context>
<context>
    <name>TrainPlan</name>
    <message>
        <source>Plan for me</source>
        <translation>Planear por mí</translation>
    </message>
    <message>
        <source>Lay the plan</source>
        <translation>Poner el plan</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>set all the planned tiles aside</comment>
        <translation>Vaciar</translation>
    </message>
</context>
<context>
    <name>TrainScript</name>
    <message>
        <source>New to Mexican Train? Learn it in one guided round.</source>
        <translation>¿Nunca has jugado al Tren mexicano? Aprende con una mano guiada.</translation>
    </message>
    <message>
        <source>Now the others play. Watch where their tiles go.</source>
        <translation>Ahora juega el resto. Mira adónde van sus fichas.</translation>
    </message>
    <message>
        <source>Play {tile} on your train. Tiles that can follow it are your “row”: drag them into the dashed tray.</source>
        <translation>Juega el {tile} en tu tren. Las fichas que pueden seguirlo son tu «fila»: arrástralas a la bandeja.</translation>
    </message>
    <message>
        <source>The Mexican train is open to all. Play {tile} there: it is “spare”, as your row does not need it.</source>
        <translation>El tren mexicano es de todos. Juega ahí el {tile}: es una ficha «suelta», que tu fila no necesita.</translation>
    </message>
    <message>
        <source>The locomotive is a marker: that train’s owner passed, so it takes tiles that you can spare. Play {tile} there.</source>
        <translation>La locomotora es una señal: ese puesto pasó, y su tren acepta las fichas que te sobran. Juega ahí el {tile}.</translation>
    </message>
    <message>
        <source>Everyone scores the dots left in their hand, and the lowest total wins. The next round starts from 8-8. Now you know how to play!</source>
        <translation>Cada cual se anota los tantos que le quedan, y gana quien suma menos. La siguiente mano empieza con el doble ocho. ¡Ya sabes jugar!</translation>
    </message>
    <message>
        <source>Play your last tile to go out. That ends the round.</source>
        <translation>Juega tu última ficha para dominar. Así termina la mano.</translation>
    </message>
    <message>
        <source>You cannot cover the double. Click the boneyard to draw.</source>
        <translation>No puedes tapar el doble. Haz clic en el pozo para robar.</translation>
    </message>
    <message>
        <source>You can draw no more this turn, so pass. That leaves a marker on your train, and the others may play there.</source>
        <translation>No puedes robar más en este turno, así que pasa. Tu tren queda con una señal, y los demás pueden jugar en él.</translation>
    </message>
    <message>
        <source>A double must be covered before anyone plays elsewhere. Play {tile}.</source>
        <translation>Hay que tapar un doble antes de jugar en otro sitio. Juega el {tile}.</translation>
    </message>
    <message>
        <source>Play {tile} on your own train, and your marker comes off.</source>
        <translation>Juega el {tile} en tu propio tren, y se quitará tu señal.</translation>
    </message>
    <message>
        <source>Every train starts from the engine, 9-9. Yours is the lowest lane. Click {tile} and then your train, or press Enter twice.</source>
        <translation>Todos los trenes salen de la estación, el doble nueve. El tuyo va por la vía de abajo. Haz clic en el {tile} y luego en tu tren, o pulsa Intro dos veces.</translation>
    </message>
    <message>
        <source>Play the double {tile}. You then go again, to cover it.</source>
        <translation>Juega el {tile}. Tras un doble vuelves a jugar, para taparlo.</translation>
    </message>
    <message>
        <source>Nothing fits a train that is open to you. Click the boneyard to draw.</source>
        <translation>Nada encaja en los trenes que tienes abiertos. Haz clic en el pozo para robar.</translation>
    </message>
</context>
<context>
    <name>TrainSnapshotBuilder</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Last tile!</source>
        <translation>¡Última ficha!</translation>
    </message>
    <message>
        <source>Mexican train</source>
        <translation>Tren mexicano</translation>
    </message>
    <message>
        <source>Your train</source>
        <translation>Tu tren</translation>
    </message>
    <message>
        <source>{owner}’s train</source>
        <translation>Tren de {owner}</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>tiles of a number</comment>
        <translation>
            <numerusform>%n por salir</numerusform>
            <numerusform>%n por salir</numerusform>
        </translation>
    </message>
    <message>
        <source>{train} takes {number}</source>
        <translation>{train}: pide {number}</translation>
    </message>
    <message>
        <source>Double to cover</source>
        <translation>Doble por tapar</translation>
    </message>
    <message>
        <source>This double waits</source>
        <translation>Este doble espera</translation>
    </message>
    <message>
        <source>Open to everyone</source>
        <translation>Abierto para todos</translation>
    </message>
    <message>
        <source>Marker: open to you</source>
        <translation>Señal: abierto para ti</translation>
    </message>
    <message>
        <source>Open to you</source>
        <translation>Abierto para ti</translation>
    </message>
    <message>
        <source>Not this turn</source>
        <comment>a train that will be open again</comment>
        <translation>No en este turno</translation>
    </message>
    <message>
        <source>Closed</source>
        <comment>a train</comment>
        <translation>Cerrado</translation>
    </message>
</context>
<context>
    <name>TrainSummary</name>
    <message>
        <source>Rounds 1–{last}</source>
        <translation>Manos 1–{last}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Mano {number}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The lowest total wins.</source>
        <translation>Gana quien suma menos.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go.</source>
        <translation>
            <numerusform>Falta %n mano.</numerusform>
            <numerusform>Faltan %n manos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The double blank costs {points}.</source>
        <translation>El doble blanco cuesta {points}.</translation>
    </message>
    <message>
        <source>Between equal scores, fewer tiles left decides.</source>
        <translation>Con los mismos tantos, gana quien se quedó con menos fichas.</translation>
    </message>
    <message>
        <source>With equal scores and as many tiles left, the order of play in round 1 decides.</source>
        <translation>Con los mismos tantos y las mismas fichas, gana quien jugó antes en la primera mano.</translation>
    </message>
    <message>
        <source>Between equal totals, the lower score in round {number} decides.</source>
        <translation>Con el mismo total, gana quien sumó menos en la mano {number}.</translation>
    </message>
</context>
<context>
    <name>UnseenCounts</name>
    <message numerus="yes">
        <source>%n left</source>
        <comment>unseen tiles of a number, in few letters</comment>
        <translation>
            <numerusform>falta %n</numerusform>
            <numerusform>faltan %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unseen</source>
        <comment>tiles of a number</comment>
        <translation>
            <numerusform>%n por salir</numerusform>
            <numerusform>%n por salir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>You played like {level}.</source>
        <comment>the name of a level</comment>
        <translation>Jugaste como lo haría el nivel {level}.</translation>
    </message>
    <message>
        <source>Hints aside, you played like {level}.</source>
        <comment>a level’s name</comment>
        <translation>Pistas aparte, jugaste como lo haría el nivel {level}.</translation>
    </message>
    <message>
        <source>This match does not tell the levels apart, so yours is unclear.</source>
        <translation>Esta partida no distingue entre los niveles, así que el tuyo no está claro.</translation>
    </message>
    <message>
        <source>Too few choices without a hint to tell your level.</source>
        <translation>Muy pocas decisiones sin pista para saber tu nivel.</translation>
    </message>
    <message>
        <source>Too few hard choices to tell your level.</source>
        <translation>Muy pocas decisiones difíciles para saber tu nivel.</translation>
    </message>
    <message numerus="yes">
        <source>Better tiles than %n match(es) in 10.</source>
        <translation>
            <numerusform>Mejores fichas que en %n de cada 10 partidas.</numerusform>
            <numerusform>Mejores fichas que en %n de cada 10 partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worse tiles than %n match(es) in 10.</source>
        <translation>
            <numerusform>Peores fichas que en %n de cada 10 partidas.</numerusform>
            <numerusform>Peores fichas que en %n de cada 10 partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>About average tiles.</source>
        <translation>Fichas ni buenas ni malas.</translation>
    </message>
    <message>
        <source>That counts deals and draws, not how guesses turned out.</source>
        <translation>Eso cuenta repartos y robos, no cómo salieron las decisiones a ciegas.</translation>
    </message>
    <message>
        <source>Take the boneyard before you play, unless an opponent is nearly out.</source>
        <translation>Llévate el pozo antes de jugar, salvo que un rival esté por quedarse sin fichas.</translation>
    </message>
    <message>
        <source>No habit to mend: the coach found no clear fault.</source>
        <translation>Nada que corregir: el entrenador no encontró ningún fallo claro.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{most} and {last}</source>
        <comment>before the sound of i</comment>
        <translation>{most} e {last}</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <translation>{most} y {last}</translation>
    </message>
    <message>
        <source>{most} and {final}</source>
        <comment>numbers that a seat lacks</comment>
        <translation>{most} ni {final}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <comment>a percentage</comment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Daily game, {day}</source>
        <translation>Partida del día, {day}</translation>
    </message>
    <message>
        <source>{game}, another copy</source>
        <comment>of a daily game</comment>
        <translation>{game}, otra copia</translation>
    </message>
    <message numerus="yes">
        <source>{rules}, %n round(s)</source>
        <translation>
            <numerusform>{rules}, %n mano</numerusform>
            <numerusform>{rules}, %n manos</numerusform>
        </translation>
    </message>
    <message>
        <source>{rules} to {target}</source>
        <translation>{rules}, a {target}</translation>
    </message>
</context>
<context>
    <name>_Line</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Lesson: {topic}</source>
        <translation>Lección: {topic}</translation>
    </message>
</context>
</TS>
