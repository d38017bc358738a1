<h1>Sign in</h1>
<form method="post" action="/sign-in">
    <label>Mobile number <input name="phone" type="tel" required></label>
    <label>Password <input name="password" type="password" required></label>
    <button>Sign in</button>
</form>
