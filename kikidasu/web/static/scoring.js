// The server says how long to wait between looks, so that a whole class does not crowd out those still talking.
const { url, seconds } = document.getElementById("scoring").dataset;

async function look() {
  const { wait } = await fetch(url).then((response) => response.json()).catch(() => ({ wait: 5 }));
  if (wait) setTimeout(look, wait * 1000);
  else location.reload();
}

setTimeout(look, seconds * 1000);
