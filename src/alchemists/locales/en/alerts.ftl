## What an alert says

alerts-turn = { $name }, it’s your turn
alerts-reminder =
    { $unit ->
        [hours] { $name }, you have about { $count } hours left to move
       *[minutes]
            { $count ->
                [one] { $name }, you have about a minute left to move
               *[other] { $name }, you have about { $count } minutes left to move
            }
    }
alerts-standin = { $name }, a bot plays for you until you return
alerts-rivals = Playing with { $names }
alerts-test-title = Alerts are on
alerts-test-body = This is how you will hear that it is your turn.

## Switching them on

alerts-switch = Alert me on my turn, even with the browser closed
alerts-about = For all your tables on this device.
alerts-test = Send a test
alerts-sending = One moment. If the browser asks, allow notifications.
alerts-sent = A test message is on its way. If none comes, look at the device’s own notification settings and Do Not Disturb.
alerts-missing-install = An iPhone or iPad shows alerts only from an app on its home screen. Choose Share, then “Add to Home Screen”, and switch alerts on in that app. It starts empty, so first save your things in a file here, and open the file there.
alerts-missing-ios = Alerts need iOS or iPadOS 16.4 or later, with Lockdown Mode off.
alerts-missing-browser = This browser cannot receive alerts while it is closed. If you opened this page inside another app or in a private window, open it in an ordinary one.
error-worker_refused = This browser would not store the part of the site that receives alerts. That happens in a private window, or when site data is blocked.
error-notifications_unanswered = The browser was not given leave to notify. Switch this on again, and choose Allow.
error-notifications_blocked = The browser blocks notifications from this site. You can allow them in its settings, or for an installed app in the device’s. A private window allows none.
error-push_unavailable = This browser could not sign up with its maker’s push service. Check the connection. Brave and some others have push switched off in their privacy settings.
error-push_host_unlisted = This browser’s push service, { $host }, is not one that this server sends to. Whoever runs the server can add it with --push-host.
error-push_silent = The server could not reach this browser’s push service. It may have no way out to the internet.
error-push_refused = This browser’s push service refused the message (status { $status }). Try again later.
error-subscription_gone = This browser’s push service no longer knows it. Switch alerts on again.
error-bad_subscription = This is not a push subscription: its address or its key is malformed.
error-bad_push_host = “{ $host }” is not a host. Write a name such as push.example.org, with a port if it needs one, and no path.
