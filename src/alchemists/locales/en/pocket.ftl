pocket-exported = Wrote { $megabytes } MB to { $folder }. Put that folder on any web host with HTTPS, and open its address.
pocket-arriving = Downloading the game, just this once: { $loaded } of { $total } MB.
pocket-stopped = The download has stopped. It goes on by itself when you are connected again; if it does not, reload the page.

error-python_failed = The game could not start. Close other tabs, and reload the page while you are connected. If that does not help, update the browser.
error-storage_full = There is no room left on this device, so that was not saved. Free some space, and try again.
error-storage_blocked = This browser does not let the game save anything, so that was not done. Allow this site to store data, or leave private browsing.
error-storage_newer = Your games were saved by a newer version, and are left untouched. Close every tab of the game, and open it again while connected.

pocket-offline-ready = The whole game is stored on this device, and works with no network. Add it to the home screen before you play, so that the browser keeps it and your games.
pocket-offline-insecure = This address does not begin with https, so the browser will not store the game for playing offline. Your games are still saved.
pocket-offline-refused = This browser has not stored the game, so it needs the network to open. Check that there is free space, and that this is not a private window.
pocket-no-invitations = Inviting a friend on another device needs a server, and this edition runs on this device alone.
pocket-no-camera = Reading cards with the camera needs a server, and this edition runs on this device alone.

things-count-games =
    { $count ->
        [one] 1 game played on this device
       *[other] { $count } games played on this device
    }
error-things_in_play = One of these games is being played in another tab. Close it, and open the file again.
